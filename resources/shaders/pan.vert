// The splash pan is large and dim, so all its light is worked out here and not for each pixel.
VARYING vec2 markAt;
VARYING vec3 bare;
VARYING vec3 smeared;

void MAIN()
{
    vec3 at = (MODEL_MATRIX * vec4(VERTEX, 0.0)).xyz;
    vec2 light = castShadow(at.xz, length(at.xz)) * belowWheel(at.y);
    vec3 diffuse = diffuseLight(NORMAL, light.x, light.y);
    vec3 shine = sheen(NORMAL, normalize(CAMERA_POSITION - at), 14.0, light.x, light.y);
    vec3 reflected = shine * mix(0.24, 0.1, smoothstep(0.9, 1.0, NORMAL.y)) + roomLight;
    vec3 smear = mix(clayColour, slipColour, 0.45) * 0.85;
    markAt = vec2(UV0.x, (length(VERTEX.xz) * 0.8 - VERTEX.y) * 0.0019);
    bare = toScreen(vec3(0.05, 0.046, 0.04) * diffuse + reflected).rgb;
    smeared = toScreen(smear * smear * diffuse + reflected).rgb;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
