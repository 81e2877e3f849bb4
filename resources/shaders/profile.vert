VARYING float across;

void MAIN()
{
    vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    float pixel = length(CAMERA_POSITION - place) * 2.0 / (abs(PROJECTION_MATRIX[1][1]) * viewHeight);
    across = UV0.x * (lineWidth + 1.0);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + NORMAL * across * pixel, 1.0);
    POSITION.z = 0.4 * POSITION.w; // in front of the clay and the guide's veil
}
