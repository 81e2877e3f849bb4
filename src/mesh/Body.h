#pragma once

#include "clay/Form.h"
#include "mesh/Lathe.h"
#include "mesh/Warp.h"

namespace pottery
{

/// The thrown pot with its alterations, for what is stuck on it.
class Body
{
public:
    /// `section` is the form's, or one on the way to it.
    Body(const Form& form, const Section& section, std::span<const Alteration> alterations);
    Body(const Form& form, const Handwork& handwork) : Body(form, form.section(), handwork.each<Alteration>()) {}

    struct Place {
        Vec3 position;
        Vec3 normal;
        Anchor anchor;
    };
    enum class Face { Outer, Inner };

    [[nodiscard]] const Surface& surface() const { return m_surface; }
    [[nodiscard]] const Warp& warp() const { return m_warp; }
    /// The top of the lip.
    [[nodiscard]] Point crest() const { return m_surface.section().points[m_crest]; }
    [[nodiscard]] double widest() const { return m_widest; }
    [[nodiscard]] double wallAt(double height) const;
    /// Before any alteration.
    [[nodiscard]] Point pointAt(double along) const { return m_surface.atArc(m_surface.arcOf(along)).point; }
    /// Of the outer wall.
    [[nodiscard]] double alongAt(double height) const;
    /// So many millimetres further up the outer wall, and no nearer than `margin` to its ends.
    [[nodiscard]] double slid(double along, double distance, double margin = 0) const;

    [[nodiscard]] Place at(Anchor anchor) const;
    [[nodiscard]] Place nearest(Vec3 place, Face face = Face::Outer) const;

    /// The way out from the pot, filled to the brim, and how far outside it a place is. That is negative inside.
    struct Gap {
        double distance = 0;
        Vec3 outward;
    };
    [[nodiscard]] Gap gapAt(Vec3 place) const;

private:
    Surface m_surface;
    Warp m_warp;
    size_t m_crest;
    double m_widest;
    /// The wall's thickness, as a radius at each height.
    std::vector<Point> m_walls;
    /// Roughly, from the centre of the base to the centre of the mouth.
    std::vector<Point> m_filled;
    std::vector<double> m_filledArcs;
};

} // namespace pottery
