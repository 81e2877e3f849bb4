#pragma once

#include "clay/Form.h"
#include "clay/Tracer.h"

namespace pottery
{

/// The outside or the inside of a section, from the axis up to the crest of the lip.
struct Face {
    std::vector<Point> points;
    /// The point at which the wall ends and the rim begins.
    size_t rimStart = 0;
};

/// How the wall itself ends. With a turned rim, the form's lip is at the tip of that.
Lip bodyLipOf(const Form& form);

/// Thins a wall toward the end of its outline for a tapered lip, and thickens it for a rolled one.
void shapeEnd(std::span<const Point> outline, Lip lip, std::span<double> walls);

/// These take the two faces of a wall over its lip, which is at the outline's `end`.
void endOuterFace(Tracer& outside, Point end, double wall, Lip lip);
void endInnerFace(Tracer& inside, std::span<const Point> inner, Point end, double wall, Lip lip);

/// Joins the form's turned rim or rolled lip, if it has one, to the face that it hangs over.
void addRim(const Form& form, double lipWall, Face& outer, Face& inner);

/// The most that a turned rim falls, as a share of the pot's height, and reaches inward, as a share of the mouth.
inline constexpr double mostRimFall = 0.5;
inline constexpr double mostRimInward = 0.7;

/// Shrinks a turned rim to within those.
void fitTurnedRim(Form& form);

/// A turned rim that leaves the wall level and curves over to a tip.
std::vector<Point> rimTurnedTo(Point tip);

} // namespace pottery
