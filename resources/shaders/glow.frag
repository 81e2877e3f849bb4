// Clay glowing by its own heat: dull red first, and brightest inside, where the heat cannot get away.
VARYING float facingEye;
VARYING float inside;
VARYING float height;

void MAIN()
{
    float glow = heat * heat * (0.3 + 0.5 * max(facingEye, 0.0) + 0.3 * inside + 0.14 * height);
    FRAGCOLOR = vec4(0.45 + 0.85 * glow, 0.06 + 0.72 * glow * glow, 0.02 + 0.3 * pow(glow, 5.0), smoothstep(0.3, 1.0, heat));
}
