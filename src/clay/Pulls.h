#pragma once

#include "clay/Pot.h"
#include "clay/Tools.h"

namespace pottery
{

/// Every sideways pull that a finger could make on a pot, and what each would do toward an outline if the wall followed
/// in proportion. The two are compared as if they were of one height.
class Pulls
{
public:
    struct Pull {
        /// The same for the same tool and level, on any pot.
        size_t number = 0;
        Tool tool = Tool::Hand;
        double height = 0;
        /// Outward, in millimetres.
        double distance = 0;
    };

    Pulls(const Outline& outline, const Outline& target, const ClaySettings& settings);

    /// Each as if it were the only one, the most promising first.
    [[nodiscard]] std::vector<Pull> singly() const;
    /// So many that, together, come nearest.
    [[nodiscard]] std::vector<Pull> choose(size_t count) const;
    /// Sets the distances of pulls that will all be made.
    void balance(std::vector<Pull>& pulls) const;

private:
    struct Option {
        Pull pull;
        /// How much it is preferred. A broad tool leaves a fairer curve.
        double liking = 1;
        std::vector<double> effect;
        double strength = 0;
    };

    [[nodiscard]] std::vector<double> gapsAfter(std::span<const Pull> pulls) const;

    std::vector<Option> m_options;
    std::vector<double> m_gaps;
};

} // namespace pottery
