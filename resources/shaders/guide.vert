VARYING float facingEye;
VARYING float v;

void MAIN()
{
    facingEye = dot(normalize(NORMAL_MATRIX * NORMAL), normalize(CAMERA_POSITION - (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz));
    v = UV0.y;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    POSITION.z = 0.5 * POSITION.w; // in front of the clay, wherever that is
}
