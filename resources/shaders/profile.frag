// A bright line with dark edges, so that it shows on white clay as on the dark wall.
VARYING float across;

void MAIN()
{
    float core = clamp(0.55 * lineWidth - abs(across) + 0.5, 0.0, 1.0);
    float whole = clamp(lineWidth - abs(across) + 0.5, 0.0, 1.0);
    FRAGCOLOR = vec4(mix(vec3(0.07, 0.06, 0.05), ink, core), strength * max(core, 0.85 * whole));
}
