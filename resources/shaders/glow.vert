VARYING float facingEye;
VARYING float inside;
VARYING float height;

void MAIN()
{
    vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    facingEye = dot(normalize(NORMAL_MATRIX * NORMAL), normalize(CAMERA_POSITION - place));
    inside = UV0.y < 0.2 ? step(0.5, UV0.x) : smoothstep(0.69, 0.78, UV0.y) * step(UV0.y, 1.0);
    height = clamp(VERTEX.y / potHeight, 0.0, 1.0);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + NORMAL * 0.4, 1.0);
}
