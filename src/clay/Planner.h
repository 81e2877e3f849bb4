#pragma once

#include "clay/Stroke.h"

namespace pottery
{

/// One finger, in a straight line.
struct Gesture {
    Tool tool = Tool::Hand;
    FingerPlace from;
    FingerPlace to;
};

/// The form after a share of a gesture. It goes through `Stroke`, as a visitor's finger does.
Form after(const Form& form, const Gesture& gesture, const ClaySettings& settings, double share = 1);

/// The most useful stroke toward an outline, or nothing if none is worth making.
std::optional<Gesture> nextGesture(const Form& form, const Outline& target, const ClaySettings& settings);

/// The smallest lump that makes an outline with clay to spare for mistakes, or else the largest.
LumpSize lumpFor(const Outline& target, const ClaySettings& settings);

/// The factor, at most 1, that brings an outline within the wheel's limits and the largest lump.
double scaleToFit(const Outline& target, const ClaySettings& settings);

struct Thrown {
    static constexpr size_t mostGestures = 25;

    LumpSize lump = LumpSize::Medium;
    std::vector<Gesture> gestures;
    Form form;
};

/// From the starting cylinder of the right lump, by gestures alone.
Thrown throwToward(const Outline& target, const ClaySettings& settings = {});

} // namespace pottery
