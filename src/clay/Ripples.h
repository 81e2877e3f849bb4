#pragma once

#include <array>
#include <vector>

namespace pottery
{

/// What fingers leave for a moment on the wet wall: a wet ring, and a ripple that runs up and down from each touch.
/// It is only seen, and is no part of the pot.
class Ripples
{
public:
    /// At even heights from the foot to the rim. Wetness runs from 0 to 1, and the ripple's slope from -1 to 1.
    struct Row {
        double wetness = 0;
        double slope = 0;
    };
    using Rows = std::array<Row, 256>;

    void start(double height);
    /// `fingers` are the heights at which the clay is held now.
    void advance(double seconds, double potHeight, const std::vector<double>& fingers);

    [[nodiscard]] const Rows& rows() const { return m_rows; }
    [[nodiscard]] bool isAtRest() const { return m_isAtRest; }

private:
    struct Wave {
        double height = 0;
        double age = 0;
    };

    std::vector<Wave> m_waves;
    Rows m_rows;
    bool m_isAtRest = true;
};

} // namespace pottery
