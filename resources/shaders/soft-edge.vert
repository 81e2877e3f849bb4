VARYING float facingEye;
VARYING float shade;

void MAIN()
{
    vec3 place = (MODEL_MATRIX * vec4(swayed(VERTEX), 1.0)).xyz;
    vec3 normal = normalize(NORMAL_MATRIX * NORMAL);
    vec3 toEye = CAMERA_POSITION - place;
    facingEye = dot(normal, normalize(toEye));
    shade = 0.85 + 0.25 * dot(normal.xy, vec2(-0.6, 1.1)); // the key light is at upper left
    float pixel = length(toEye) * 2.0 / (abs(PROJECTION_MATRIX[1][1]) * viewHeight);
    POSITION = VIEWPROJECTION_MATRIX * vec4(place + normal * pixel * 1.15, 1.0);
    // What faces well away is hidden anyway. Beyond the far plane it is not even rasterised.
    POSITION.z += max(-facingEye - 0.55, 0.0) * POSITION.w;
}
