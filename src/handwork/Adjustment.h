#pragma once

#include "mesh/Body.h"

namespace pottery
{

/// A change to something that is on the pot. Each kind takes what it can of it, within its limits.
struct Adjustment {
    /// Millimetres up the wall. A lid's dome rises, and feet grow longer.
    double up = 0;
    double turn = 0;
    double scale = 1;
    std::optional<int> count;
};

Addition adjusted(Addition addition, const Adjustment& change, const Body& body);
Cut adjusted(Cut cut, const Adjustment& change, const Body& body);

/// For a pot that has been made so many times larger all over.
Addition scaledWithPot(Addition addition, double factor);

/// How many times it stands round the pot, and how many it may.
struct Repeats {
    int count = 1;
    int least = 1;
    int most = 1;
};
Repeats repeatsOf(const Addition& addition);

} // namespace pottery
