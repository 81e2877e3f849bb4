#pragma once

#include "mesh/Body.h"
#include "mesh/Polyline.h"

namespace pottery
{

/// How the ghost potter makes one addition: where its finger goes, and what there is of it on the way.
class Demonstration
{
public:
    Demonstration(Addition addition, Body body);

    [[nodiscard]] const Addition& addition() const { return m_addition; }
    /// Of the finger's path, in millimetres.
    [[nodiscard]] double length() const { return lengthOf(m_path); }
    /// Each takes a share of the way, from 0 to 1.
    [[nodiscard]] Vec3 fingerAt(double share) const { return placeAlong(m_path, share * length()); }
    [[nodiscard]] Addition madeAt(double share) const;

private:
    Addition m_addition;
    Body m_body;
    Path m_path;
};

} // namespace pottery
