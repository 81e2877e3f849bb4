#pragma once

#include "clay/WetClay.h"

namespace pottery
{

/// How hard the weakest ring of a wet pot is pressed.
struct Strain {
    /// It wobbles from `wobbling` on, and cannot stand above 1.
    static constexpr double wobbling = 0.75;

    double share = 0;
    double height = 0;
};

/// The rule is in docs/shaping.md.
Strain strainOf(const Form& form, double turnsAMinute);

/// The pot when it has given way at its weakest ring. It is still a pot that can be fired.
Form collapsed(const Form& form, double turnsAMinute, const ClaySettings& settings);

/// What is seen at a share of the way from a pot to its collapse.
Section falling(const Form& standing, const Form& fallen, double share);

} // namespace pottery
