// A pool of warm light on a dark wall.
VARYING vec2 screen;

void MAIN()
{
    vec2 away = (screen - vec2(0.0, 0.05)) * vec2(1.15, 0.8);
    float glow = 1.0 / (1.0 + 1.1 * dot(away, away));
    // A dither of one step hides the bands that so dark a gradient would have.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
    FRAGCOLOR = vec4(mix(darkness, light, glow * glow) + dither, 1.0);
}
