// The pot is round, so its marks are turned and its mesh is not. The silhouette then stands perfectly still.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 markAt;
VARYING float inside;

void MAIN()
{
    place = VERTEX;
    facing = NORMAL;
    bool isDisc = UV0.y < 0.2;
    float angle = radians(wheelAngle);
    vec2 onDisc = vec2(dot(VERTEX.xz, vec2(cos(angle), -sin(angle))), length(VERTEX.xz)) * vec2(0.003, 0.0022);
    markAt = isDisc ? onDisc : vec2(UV0.x - wheelAngle / 360.0, UV0.y);
    inside = markDepth * (isDisc ? step(0.5, UV0.x) : smoothstep(0.68, 0.70, UV0.y));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(swayed(VERTEX), 1.0);
}
