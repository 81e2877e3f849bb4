// A faint veil over the outer wall, a line around the rim, and the edges of the parts.
VARYING float facingEye;
VARYING float v;

void MAIN()
{
    float toRim = abs(v - 0.668) / (length(vec2(dFdx(v), dFdy(v))) + 1e-7);
    float isOuter = step(0.2, v) * step(v, 0.68);
    float line = 1.0 - smoothstep(0.2 * lineWidth, 0.5 * lineWidth, toRim);
    float veil = 1.0 - abs(facingEye);
    float ofBody = isOuter * max(0.45 * line, 0.02 + 0.16 * veil * veil * veil);
    float ofPart = step(1.0, v) * partStrength * (0.05 + 0.75 * veil * veil);
    FRAGCOLOR = vec4(ink, strength * (ofBody + ofPart));
}
