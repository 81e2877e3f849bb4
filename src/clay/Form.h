#pragma once

#include "clay/Section.h"

namespace pottery
{

enum class Lip { Round, Tapered, Flat, Rolled };

/// The thinnest lip that fingers make, in millimetres.
inline constexpr double thinnestLip = 2;

/// What the wheel decides. The wall is stored, so a pot is the same under any settings.
struct Form {
    Outline outline;
    double wall = 0;
    /// All of the visitor's clay in millilitres: that in the pot, and the spare.
    double lump = 0;
    /// For each point of the outline, the most that the wall is there. Empty for an even wall.
    std::vector<double> wallLimits;
    /// The top of a rim that turns out or in, as offsets from the outline's last point. Empty for none.
    std::vector<Point> turnedRim;
    Lip lip = Lip::Round;
    /// How deep the base is cut out inside its foot ring, or 0 if it has not been trimmed.
    double footDepth = 0;

    [[nodiscard]] double height() const { return outline.back().height; }
    [[nodiscard]] double wallAt(size_t point) const
    {
        return wallLimits.empty() ? wall : std::min(wall, wallLimits[point]);
    }
    /// The wall at each point of the outline, with the taper of its lip.
    [[nodiscard]] std::vector<double> walls() const;
    [[nodiscard]] Outline fullOutline() const;
    [[nodiscard]] Section section() const;

    friend bool operator==(const Form&, const Form&) = default;
};

/// A form made of just as much clay as it needs. A wall too thick for the outline is thinned.
Form formOf(const Outline& full, double wall, Lip lip = Lip::Round);

} // namespace pottery
