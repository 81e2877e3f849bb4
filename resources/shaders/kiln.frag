// The mouth of a brick kiln, painted on a flat behind the pot. Lengths are millimetres, from the middle of its floor.
VARYING vec3 own;
VARYING vec3 ownFacing;
VARYING vec3 place;
VARYING vec3 facing;
VARYING float dent;

// For a place in units of bricks: a tone for its brick, and how far it is from the mortar.
vec2 brick(vec2 at, vec2 size)
{
    at.x += 0.5 * floor(at.y);
    vec2 toEdge = (0.5 - abs(fract(at) - 0.5)) * size;
    return vec2(fract(sin(dot(floor(at), vec2(12.99, 78.23))) * 437.5), min(toEdge.x, toEdge.y));
}

void MAIN()
{
    vec2 at = vec2(own.x * flatSize.x * 0.01, place.y);
    vec2 fromSpring = vec2(at.x, max(at.y - springHeight, 0.0));
    float outside = length(fromSpring) - mouthRadius;
    vec4 rough = texture(marks, at * 0.004) * 2.0 - 1.0;

    float aroundArch = atan(fromSpring.y, abs(at.x)) * (mouthRadius + 20.0) + min(at.y - springHeight, 0.0);
    vec2 laid = outside > 0.0 && outside < 44.0 ? brick(vec2(outside / 44.0 - 0.5 * floor(aroundArch / 24.0), aroundArch / 24.0), vec2(44.0, 24.0))
              : outside > 0.0 ? brick(at / vec2(62.0, 24.0), vec2(62.0, 24.0))
              : brick(at / vec2(50.0, 19.0), vec2(50.0, 19.0));
    float face = smoothstep(0.4, 2.4, laid.y + 1.2 * rough.g);
    float tone = (0.72 + 0.4 * laid.x + 0.3 * rough.r + 0.25 * rough.b) * (0.42 + 0.58 * face);

    // Flames are two layers of smears that drift upward.
    vec2 stream = vec2(at.x * 0.0021, at.y * 0.0006 - seconds * 0.11);
    float flames = texture(marks, stream).a + texture(marks, stream * vec2(-1.4, 1.5) + 0.4).a;
    float rise = at.y / (springHeight + mouthRadius);
    float blaze = heat * (0.3 + 0.22 * tone - 0.2 * rise) + flame * smoothstep(0.2, 1.3, flames + 0.25 - 0.9 * rise) * 0.5;
    float depth = 0.3 + 0.7 * smoothstep(0.0, -55.0, outside);
    vec3 chamber = vec3(0.125, 0.10, 0.085) * tone * depth + vec3(1.35, 0.62 * blaze + 0.16, 0.3 * blaze * blaze) * blaze * (0.5 + 0.5 * depth);
    vec3 wall = vec3(0.30, 0.215, 0.165) * tone * (vec3(1.0) + vec3(1.1, 0.35, 0.0) * heat / (1.0 + outside * outside * 0.002));

    float lit = smoothstep(100.0, 10.0, outside) * smoothstep(-28.0, 0.0, at.y);
    FRAGCOLOR = vec4(mix(chamber, wall, smoothstep(-0.6, 0.6, outside)), lit);
}
