// Turned metal, smeared with the slip that runs off the clay.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec3 polar;

void MAIN()
{
    vec4 mark = texture(marks, vec2(polar.x, (polar.y * 0.8 - polar.z) * 0.0019)) * 2.0 - 1.0;
    float radius = length(place.xz);
    float fromFoot = max(radius - footRadius, 0.0);
    float isTop = smoothstep(0.9, 1.0, facing.y);

    float puddle = isHead * 14.0 / (8.0 + fromFoot);
    float slip = smoothstep(0.0, 0.55, mark.r + 0.35 * mark.b + puddle * puddle + slipCover);
    float toGroove = abs(fract(polar.y / 16.0) - 0.5) * 16.0;
    float groove = isHead * isTop * (1.0 - smoothstep(0.2, 1.1, toGroove));

    // The light falls off below the wheel's head.
    vec2 light = castShadow(place.xz, radius) / (1.0 + polar.z * polar.z * 0.0012);
    float sun = light.x;
    float sky = light.y;

    vec3 outward = vec3(place.x, 0.0, place.z) / (radius + 0.001);
    vec3 normal = normalize(facing + outward * mark.b * 0.22 * isTop);
    vec3 toEye = normalize(CAMERA_POSITION - place);
    // Fine turning marks spread each light into a spoke.
    float spoke = dot(cross(outward, vec3(0.0, 1.0, 0.0)), normalize(keyLight + toEye));
    float brushed = isTop / (1.0 + 40.0 * spoke * spoke);

    vec3 metal = metalColour * metalColour * (0.8 + 0.25 * mark.a + 1.3 * brushed * sun);
    vec3 smear = mix(clayColour, slipColour, 0.45 + 0.5 * mark.a) * 0.85;
    vec3 colour = mix(metal, smear * smear, slip * 0.9) * (1.0 - 0.6 * groove);
    vec3 shine = sheen(normal, toEye, 14.0, sun, sky) * mix(0.24, 0.1, isTop) * (1.0 - groove);
    FRAGCOLOR = toScreen(colour * diffuseLight(normal, sun, sky) + shine + vec3(0.006, 0.0045, 0.0035));
}
