// A coloured body under a clear skin, in the light that src/glaze/Illumination.cpp gives the pictures.
VARYING vec3 around;
VARYING vec3 facing;
VARYING vec3 toEye;
VARYING vec4 texel;
VARYING vec4 reaching;

// How much of a blurred ray meets a lamp. `extent` is half of its width and height, in radians.
float lampIn(vec3 mirrored, vec3 lamp, vec2 extent, float blur)
{
    vec3 across = normalize(vec3(lamp.z, 0.0, -lamp.x));
    float ahead = dot(mirrored, lamp);
    vec2 off = vec2(dot(mirrored, across), dot(mirrored, cross(lamp, across)));
    vec4 edges = vec4(off + extent * ahead, off - extent * ahead);
    edges *= inversesqrt(edges * edges + blur * blur);
    vec2 share = edges.xy - edges.zw;
    float haze = 1.0 / (1.0 + 9.0 * dot(off, off));
    return step(0.0, ahead) * (0.25 * share.x * share.y * (0.08 + 0.75 * haze * haze) + 0.2 * haze * haze * haze);
}

// `surface` is the colour map's texel, whose alpha is the roughness.
vec3 firedColour(vec4 surface, vec4 relief)
{
    float roughness = surface.a;
    vec3 tilted = relief.xyz * 2.0 - 1.0;
    vec2 slope = tilted.xy;
    // The underside of a roll of glaze mirrors the foot and its shadow, so the wall decides how aslant it is seen.
    float grazing = 1.0 - clamp(dot(facing, toEye), 0.0, 1.0);
    // A crack that is seen aslant is thinner than a pixel. It pales as it thins, or it would break into dashes.
    float crack = crazed * max(1.0 - 0.6 * dot(slope, slope) - tilted.z, 0.0);
    vec3 colour = surface.rgb + crack * grazing;

    vec3 normal = normalize(facing + around * slope.x + cross(facing, around) * slope.y);

    float toward = dot(normal, toEye);
    vec3 mirrored = 2.0 * toward * normal - toEye;
    float gloss = 1.0 - roughness;
    float reflected = 0.02 + 0.025 * gloss + 0.8 * gloss * gloss * grazing * grazing * grazing * grazing * grazing;
    float blur = 0.03 + 1.3 * roughness * roughness;
    vec3 aside = mirrored - smallLight;
    float spot = 0.003 + blur * blur;
    float glint = 0.06 * spot / ((spot + dot(aside, aside)) * (spot + dot(aside, aside)));
    float room = mix(0.24 * reaching.y, 0.085 + 1.5 * smoothstep(0.86 - blur, 0.93 + blur, dot(mirrored, fillLight)) + 1.4 * smoothstep(0.85, 1.0, -mirrored.x), smoothstep(-0.3, 0.2, mirrored.y));
    float shine = 12.0 * reaching.x * lampIn(mirrored, keyLight, vec2(0.3, 0.21), blur) + (glint + room) * relief.a;

    float key = clamp(dot(normal, keyLight) * 0.94 + 0.06, 0.0, 1.0);
    float matt = (key * reaching.x + reaching.z) * sqrt(relief.a) * (1.05 - reflected) * exposure;
    // Seen aslant, the light has come through more glaze, and its colour is deeper.
    vec3 light = colour * colour * mix(vec3(1.0), colour, 0.4 * gloss * grazing) * (matt + reaching.w * vec3(1.0, 0.8, 0.55)) + shine * reflected;
    vec3 over = max(light - 0.6, 0.0);
    return sqrt(light - over + 0.4 * over / (0.4 + over));
}
