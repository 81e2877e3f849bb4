// A line along the silhouette of the outer wall and around the rim, over the faintest veil.
VARYING float facingEye;
VARYING float v;

void MAIN()
{
    float toEdge = abs(facingEye) / (length(vec2(dFdx(facingEye), dFdy(facingEye))) + 1e-6);
    float toRim = abs(v - 0.668) / (length(vec2(dFdx(v), dFdy(v))) + 1e-7);
    float isOuter = step(0.2, v) * step(v, 0.68);
    float line = max(1.0 - smoothstep(0.7 * lineWidth, 1.5 * lineWidth, toEdge), 1.0 - smoothstep(0.2 * lineWidth, 0.5 * lineWidth, toRim));
    float veil = 1.0 - abs(facingEye);
    FRAGCOLOR = vec4(ink, isOuter * strength * max(0.9 * line, 0.02 + 0.16 * veil * veil * veil));
}
