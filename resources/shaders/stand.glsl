// It keeps the darkest side of a stand from being blacker than the wall.
const vec3 roomLight = vec3(0.006, 0.0045, 0.0035);

// The shadow of the clay on what it stands on: tight at its foot, soft under its belly, and drawn out away from the key
// light. `fromAxis` is how far out a place is, measured in the foot's own shape. Gives the sun and the sky that are left.
vec2 castShadow(vec2 at, float fromAxis)
{
    vec2 away = -normalize(keyLight.xz);
    float along = clamp(dot(at, away), 0.0, potHeight);
    float blur = 5.0 + 0.3 * along + 0.5 * lift; // a base that stands on feet touches nothing
    float shadowRadius = mix(footRadius, bellyRadius, min(0.25 + along / potHeight, 1.0));
    float sun = 0.12 + 0.88 * smoothstep(-blur, blur, length(at - away * along) - shadowRadius);
    float fromFoot = max(fromAxis - footRadius, 0.0) + 0.4 * lift;
    float sky = (1.0 - 4.5 / (5.5 + fromFoot)) * (0.55 + 0.45 * smoothstep(0.6, 1.35, fromAxis / bellyRadius));
    sun *= 1.0 - 2.0 / (2.5 + fromFoot);
    return mix(vec2(1.0), vec2(sun, sky), laden);
}

// A rounded box's exact normal, which keeps its edges crisp however coarse its grid is.
vec3 boxNormal(vec3 at, vec3 size, float radius)
{
    vec3 core = 0.5 * size - radius;
    return normalize(at - clamp(at, -core, core));
}

// The light falls off below the wheel's head.
float belowWheel(float height)
{
    return 1.0 / (1.0 + height * height * 0.0012);
}
