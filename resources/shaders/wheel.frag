// Turned metal, smeared with the slip that runs off the clay.
VARYING vec2 place;
VARYING vec3 polar;
VARYING vec3 sunlight;
VARYING vec3 skylight;
VARYING vec3 shine;
VARYING float brushed;

void MAIN()
{
    vec4 mark = texture(marks, vec2(polar.x, (polar.y * 0.8 - polar.z) * 0.0019)) * 2.0 - 1.0;
    float radius = length(place);
    float puddle = 14.0 / (8.0 + max(radius - footRadius, 0.0));
    float slip = smoothstep(0.0, 0.55, mark.r + 0.35 * mark.b + puddle * puddle - 0.06);
    float toGroove = abs(fract(polar.y / 16.0) - 0.5) * 16.0;
    float groove = step(-0.1, polar.z) * (1.0 - smoothstep(0.2, 1.1, toGroove));
    vec2 light = castShadow(place, radius);

    vec3 metal = vec3(0.185, 0.181, 0.168) * (0.8 + 0.25 * mark.a + 1.3 * brushed * light.x);
    vec3 smear = mix(clayColour, slipColour, 0.45 + 0.5 * mark.a) * 0.85;
    vec3 colour = mix(metal, smear * smear, slip * 0.9) * (1.0 - 0.6 * groove);
    vec3 reflected = shine * light.y * (1.0 - groove) * (1.0 + 0.5 * mark.b);
    FRAGCOLOR = toScreen(colour * (sunlight * light.x + skylight * light.y) + reflected + roomLight);
}
