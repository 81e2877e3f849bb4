#pragma once

#include "clay/Gesture.h"

namespace pottery
{

/// The next stroke toward a full outline, in the order that a potter works, or nothing if none is worth making.
std::optional<Gesture> nextGesture(const Form& form, const Outline& target, const ClaySettings& settings);

/// The smallest lump that makes an outline with clay to spare for mistakes, or else the largest.
LumpSize lumpFor(const Outline& target, const ClaySettings& settings);

/// The factor, at most 1, that brings an outline within the wheel's limits and the largest lump.
double scaleToFit(const Outline& target, const ClaySettings& settings);

struct Thrown {
    static constexpr size_t mostGestures = 6;

    LumpSize lump = LumpSize::Medium;
    std::vector<Gesture> gestures;
    Form form;
};

/// From the starting cylinder of the right lump, by gestures alone.
Thrown throwToward(const Outline& target, const ClaySettings& settings = {});

} // namespace pottery
