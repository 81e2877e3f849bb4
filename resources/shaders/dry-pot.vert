VARYING vec3 facing;
VARYING vec3 around;
VARYING vec2 texel;

void MAIN()
{
    facing = normalize(NORMAL_MATRIX * NORMAL);
    // The discs have no one direction around, and are flat enough to do without their relief.
    around = normalize(NORMAL_MATRIX * vec3(VERTEX.z + 0.001, 0.0, -VERTEX.x)) * step(0.2, UV0.y);
    texel = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
