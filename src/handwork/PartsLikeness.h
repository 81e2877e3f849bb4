#pragma once

#include "mesh/Body.h"

namespace pottery
{

/// True if one can stand for the other in a copy: both handles, both lids, both lobes and so on.
bool isSameSort(const Addition& a, const Addition& b);

/// How well a pot's additions match a piece's, however the pot is turned.
struct PartsLikeness {
    /// From 0 to 1. What the piece lacks counts against it, by half.
    double share = 0;
    /// The first of the piece's that has no good match.
    std::optional<size_t> firstMissing;
};
PartsLikeness partsLikeness(const Handwork& made, const Body& madeBody, const Handwork& piece, const Body& pieceBody);

} // namespace pottery
