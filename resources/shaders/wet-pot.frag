VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 markAt;
VARYING float inside;

void MAIN()
{
    vec4 mark = (texture(marks, markAt) * 2.0 - 1.0) * markDepth;
    vec3 around = normalize(vec3(place.z + 0.001, 0.0, -place.x));
    vec2 touch = texture(ripples, vec2(0.5, place.y / potHeight)).rg;
    mark *= 1.0 - 0.6 * touch.r; // a finger wipes them smooth
    float ripple = (touch.g - 128.0 / 255.0) * 1.8;
    vec3 normal = normalize(facing - (around * mark.g + cross(facing, around) * (mark.b + ripple)) * 0.58);

    // Inside, the key light reaches only what it can see through the mouth.
    float depth = potHeight - place.y;
    float atRim = length(place.xz + keyLight.xz * (depth / keyLight.y));
    float blur = 3.0 + 0.45 * depth;
    float sun = 1.0 - 0.9 * inside * smoothstep(-blur, blur, atRim - mouthRadius);
    float openness = mouthRadius * mouthRadius / (mouthRadius * mouthRadius + 0.6 * depth * depth);
    float sky = mix(1.0, 0.15 + 1.1 * openness, inside);
    sun *= mix(1.0, 0.35 + 0.65 * openness, inside);

    // A pot that is tipped up to be trimmed is off the wheel, and turns its foot to the light.
    normal.yz = vec2(normal.y * tipping.x - normal.z * tipping.y, normal.y * tipping.y + normal.z * tipping.x);
    float nearWheel = wheelShade(place, facing) + inside + 0.5 * abs(tipping.y);
    FRAGCOLOR = wetClay(place, normal, mark.r - 0.55 * touch.r, mark.a + 1.6 * touch.r, sun * min(nearWheel, 1.0), sky * min(nearWheel, 1.0));
}
