// A strained pot leans and goes oval as it turns, the more the higher up. `sway` is the lean at the rim, as a share of
// the height, and `swayAngle` its direction in radians.
vec3 swayed(vec3 at)
{
    float up = at.y / potHeight;
    vec2 toward = vec2(cos(swayAngle), sin(swayAngle));
    vec2 side = toward * (potHeight * up * up + 1.2 * up * dot(at.xz, toward));
    return at + sway * vec3(side.x, -1.1 * up * dot(at.xz, toward), side.y);
}

