#pragma once

#include "clay/Stroke.h"

#include <map>

namespace pottery
{

/// Ordinary shapes and those that break a naive wall, by name.
const std::map<std::string, Form>& testForms();

/// Adds a row named after each of them to a data-driven test. `currentForm` is the row's.
void addTestFormRows();
const Form& currentForm();

/// The form after fingers have each followed a path, all at once, with `events` events for each leg.
Form stroked(const Form& form, const std::vector<std::vector<FingerPlace>>& paths, Tool tool = Tool::Hand,
             int events = 8, const ClaySettings& settings = {});

/// A guide as a child traces it, up to 30 pixels off at 1080p. Some seeds go down it, stop short or run past its rim.
std::vector<FingerPlace> shakyTrace(const Outline& guide, unsigned seed);
Form traced(const Form& form, const Outline& guide, std::span<const FingerPlace> path);

/// How much, on average, a wall waves about the one that it copies. In millimetres.
double rippleOf(const Outline& made, const Outline& target);

/// How far apart two outlines of as many layers are, at most.
double gapBetween(const Outline& a, const Outline& b);

} // namespace pottery
