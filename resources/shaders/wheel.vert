VARYING vec3 place;
VARYING vec3 facing;
VARYING vec3 polar; // share of a turn, radius and height, before the wheel is scaled

void MAIN()
{
    place = (MODEL_MATRIX * vec4(VERTEX, 0.0)).xyz;
    facing = NORMAL;
    polar = vec3(UV0.x - wheelAngle / 360.0, length(VERTEX.xz), VERTEX.y);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
