// Wet clay that has no direction yet. Its marks are projected from three sides.
VARYING vec3 own;
VARYING vec3 ownFacing;
VARYING vec3 place;
VARYING vec3 facing;
VARYING float dent;

void MAIN()
{
    vec3 at = own * (1.0 / 125.0);
    vec3 share = ownFacing * ownFacing;
    share *= share;
    share *= markDepth / (share.x + share.y + share.z);
    vec4 side = (texture(marks, at.zy) * 2.0 - 1.0) * share.x;
    vec4 top = (texture(marks, at.xz + 0.3) * 2.0 - 1.0) * share.y;
    vec4 front = (texture(marks, at.xy + 0.6) * 2.0 - 1.0) * share.z;
    vec4 mark = side + top + front;

    // A finger smooths the clay and leaves it wet, and less light gets into its print.
    float pressed = smoothstep(0.0, 0.6, dent);
    vec3 slope = vec3(top.g + front.g, side.b + front.b, side.g + top.b) * (0.72 - 0.45 * pressed);
    vec3 normal = normalize(normalize(facing) - NORMAL_MATRIX * slope);
    float open = wheelShade(place, facing) / (1.0 + 0.85 * max(dent, 0.0));
    FRAGCOLOR = wetClay(place, normal, mark.r - 0.35 * min(dent, 0.0), mark.a - 0.3 * markDepth + 0.8 * pressed, open, open);
}
