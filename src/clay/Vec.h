#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pottery
{

inline constexpr double pi = std::numbers::pi;

/// A place or a direction on the screen, in pixels, with y downward.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(Vec2, Vec2) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double s) { return {a.x * s, a.y * s}; }
};

/// A place or a direction in the scene, in millimetres. The wheel's axis is y, and its top is at y = 0.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(Vec3, Vec3) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double s) { return {a.x * s, a.y * s, a.z * s}; }
};

/// A place or a direction in a half-plane through the axis, in millimetres.
struct Point {
    double radius = 0;
    double height = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.radius + b.radius, a.height + b.height}; }
    friend Point operator-(Point a, Point b) { return {a.radius - b.radius, a.height - b.height}; }
    friend Point operator*(Point a, double s) { return {a.radius * s, a.height * s}; }
};

inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

inline double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline double dot(Point a, Point b)
{
    return a.radius * b.radius + a.height * b.height;
}

inline Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class V>
double length(V v)
{
    return std::sqrt(dot(v, v));
}

template <class V>
V unit(V v)
{
    return v * (1 / length(v));
}

template <class V>
V mix(V a, V b, double t)
{
    return a + (b - a) * t;
}

/// Turned about the axis, the way that the wheel's turns grow.
inline Vec3 turned(Vec3 v, double turn)
{
    const double sine = std::sin(2 * pi * turn);
    const double cosine = std::cos(2 * pi * turn);
    return {v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine};
}

/// A share of a turn, from 0 up to 1.
inline double wrapped(double turn)
{
    return turn - std::floor(turn);
}

/// The unit vector along `v`, or `otherwise` if that has next to no length.
inline Vec3 unitOr(Vec3 v, Vec3 otherwise)
{
    return length(v) > 1e-9 ? unit(v) : otherwise;
}

/// Unlike std::clamp, this also brings NaN into range.
template <class T>
void confine(T& value, double low, double high)
{
    value = static_cast<T>(std::fmin(std::fmax(value, low), high));
}

/// 0 up to `from`, 1 from `to` on, and level at both ends. `to` may be the smaller.
inline double smoothstep(double from, double to, double x)
{
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// The outward normal of a surface of revolution whose profile runs along `direction`, with the solid on its left.
inline Point normalOf(Point direction)
{
    return unit(Point{direction.height, -direction.radius});
}

} // namespace pottery
