VARYING vec2 markAt;
VARYING vec3 bare;
VARYING vec3 smeared;

void MAIN()
{
    vec4 mark = texture(marks, markAt) * 2.0 - 1.0;
    FRAGCOLOR = vec4(mix(bare, smeared, 0.9 * smoothstep(0.0, 0.55, mark.r + 0.35 * mark.b + 0.02)), 1.0);
}
