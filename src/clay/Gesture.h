#pragma once

#include "clay/Stroke.h"

namespace pottery
{

/// One finger's path, in straight legs.
struct Gesture {
    Tool tool = Tool::Hand;
    std::vector<FingerPlace> path;

    [[nodiscard]] double length() const;
    /// The path up to a share of its length.
    [[nodiscard]] std::vector<FingerPlace> upTo(double share) const;
};

/// The form after a share of a gesture. It goes through `Stroke`, as a visitor's finger does.
Form after(const Form& form, const Gesture& gesture, const ClaySettings& settings, double share = 1);

/// The gesture that tows the rib along a line.
Gesture tracing(std::span<const Point> line);

} // namespace pottery
