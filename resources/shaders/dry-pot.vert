VARYING vec3 facing;
VARYING vec3 around;
VARYING vec2 texel;

void MAIN()
{
    facing = normalize(NORMAL_MATRIX * NORMAL);
    // The discs and the parts have no one direction around, and do without their relief.
    around = normalize(NORMAL_MATRIX * vec3(VERTEX.z + 0.001, 0.0, -VERTEX.x)) * step(0.2, UV0.y) * step(UV0.y, 1.0);
    texel = vec2(UV0.x, UV0.y / tallness);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
