#pragma once

#include "tracing/Masks.h"

#include <array>

namespace pottery
{

/// The radius at each row of the one line that best follows `edges` on both sides of the middle column at once. A
/// shadow, a stand or paint that looks like the ground is seldom the same on both. The edges are those across the
/// columns and across the rows. As far as it has `trust`, the line takes in pixels whose `belonging` is above 0, and
/// leaves out the rest. `width` is about the pot's.
std::vector<double> bestProfile(const std::array<cv::Mat1f, 2>& edges, const cv::Mat1f& belonging, float width,
                                float trust);

} // namespace pottery
