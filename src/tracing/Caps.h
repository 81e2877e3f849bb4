#pragma once

#include "tracing/Silhouette.h"

namespace pottery
{

/// The half ellipse that a circle makes at one end of a silhouette.
struct Cap {
    /// In rows.
    double depth = 0;
    /// The sine of the angle from which the camera looks down on the circle.
    double slant = 0;
};

struct Caps {
    Cap rim;
    Cap foot;
};

/// `grey` is the photograph, stood upright as the silhouette is.
Caps capsOf(const Silhouette& pot, const cv::Mat1b& grey);

} // namespace pottery
