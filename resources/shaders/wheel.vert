// The light changes slowly over the wheel's head, so it is worked out here and not for each pixel.
VARYING vec2 place;
VARYING vec3 polar; // share of a turn, radius and height, before the wheel is scaled
VARYING vec3 sunlight;
VARYING vec3 skylight;
VARYING vec3 shine;
VARYING float brushed;

void MAIN()
{
    vec3 at = (MODEL_MATRIX * vec4(VERTEX, 0.0)).xyz;
    vec3 toEye = normalize(CAMERA_POSITION - at);
    float isTop = smoothstep(0.9, 1.0, NORMAL.y);
    float fade = belowWheel(at.y);
    place = at.xz;
    polar = vec3(UV0.x - wheelAngle / 360.0, length(VERTEX.xz), VERTEX.y);
    sunlight = diffuseLight(NORMAL, fade, 0.0);
    skylight = diffuseLight(NORMAL, 0.0, fade);
    shine = sheen(NORMAL, toEye, 14.0, fade, fade) * mix(0.24, 0.1, isTop);
    // Fine turning marks spread each light into a spoke.
    float spoke = dot(normalize(vec3(-at.z, 0.0, at.x)), normalize(keyLight + toEye));
    brushed = isTop / (1.0 + 40.0 * spoke * spoke);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
