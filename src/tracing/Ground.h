#pragma once

#include "tracing/Masks.h"

namespace pottery
{

/// A print or a page has plain margins, which would be taken for the ground. This carries the ground out over them.
cv::Mat3b withoutMargins(const cv::Mat3b& pixels);

/// The colours that a photograph has behind its pot. A tight crop leaves them only near the corners.
class Ground
{
public:
    /// With `hasRoomBelow`, all of the lowest row is ground too, as on a plinth.
    Ground(const cv::Mat3b& lab, bool hasRoomBelow);

    /// What is unlike it.
    [[nodiscard]] Mask strange() const;
    /// What is unlike it, even if it were in shadow.
    [[nodiscard]] Mask strangeInShadow() const;
    /// What it could be made by a shadow, or is already.
    [[nodiscard]] Mask shade() const;

private:
    /// Being darker counts for `darkness` times as much as being lighter.
    [[nodiscard]] cv::Mat1b strangeness(float darkness) const;

    cv::Mat3b m_lab;
    std::vector<cv::Vec3f> m_colours;
};

} // namespace pottery
