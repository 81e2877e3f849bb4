#pragma once

#include "clay/Decoration.h"
#include "clay/Vec.h"

#include <variant>

namespace pottery
{

/// A place on the pot that survives reshaping: `Surface::alongOf`, and a share of a turn.
struct Anchor {
    double along = 1.5;
    double turn = 0;

    friend bool operator==(Anchor, Anchor) = default;
};

/// The most times that one gesture is repeated round the pot.
inline constexpr int mostRepeats = 12;

/// A length of clay that stands out from the wall: a handle, a horn or a spout.
struct Limb {
    enum class Kind { Coil, Strap, Lug, Spout };
    static constexpr double thinnest = 4;
    static constexpr double thickest = 50;
    static constexpr double longest = 600;
    static constexpr size_t mostPoints = 64;
    static constexpr int mostCopies = 4;
    static constexpr int mostId = 1'000'000;

    Kind kind = Kind::Coil;
    /// From 1. Paint names its limb by it.
    int id = 1;
    double thickness = 11;
    Anchor from;
    /// Nothing if it does not come back to the wall.
    std::optional<Anchor> to;
    /// Even steps from end to end, each as its offset from the same share of the straight line between the anchors.
    /// x is outward at `from`, y is up, and z is the way that turns grow.
    std::vector<Vec3> path;
    int count = 1;

    friend bool operator==(const Limb&, const Limb&) = default;
};

/// Something that takes the wall out of round.
struct Alteration {
    enum class Kind { Dent, Wave, Flatten, Lobes, Flutes, Lip };
    static constexpr double shallowest = 0.02;
    static constexpr double deepest = 0.6;

    Kind kind = Kind::Dent;
    /// The ends of a dent, and of the stretch of wall that lobes and flutes take. The others use only the first turn.
    Anchor from;
    Anchor to;
    /// As a share of the radius.
    double depth = 0.15;
    int count = 1;

    friend bool operator==(const Alteration&, const Alteration&) = default;
};

struct Lid {
    static constexpr double highestDome = 1.2;
    static constexpr double smallestKnob = 6;
    static constexpr double largestKnob = 60;

    /// Its height, as a share of its radius.
    double dome = 0.35;
    double knobWidth = 20;
    double knobHeight = 18;

    friend bool operator==(const Lid&, const Lid&) = default;
};

struct Feet {
    static constexpr double shortest = 6;
    static constexpr double longest = 90;

    int count = 3;
    /// How far they lift the base.
    double length = 20;
    double turn = 0;

    friend bool operator==(const Feet&, const Feet&) = default;
};

using Addition = std::variant<Limb, Alteration, Lid, Feet>;

/// A line that is cut into the wall, or a row of figures that are pressed in or stuck on.
struct Cut {
    enum class Kind { Line, Comb, Stamp, Relief };
    enum class Figure { Flower, Leaf, Star, Dot };
    static constexpr double narrowest = 1;
    static constexpr double widest = 40;

    Kind kind = Kind::Line;
    Figure figure = Figure::Flower;
    double width = 3;
    int count = 1;
    std::vector<BrushPoint> points;

    /// About how many short strokes of a tool it takes. A broad one counts by its area.
    [[nodiscard]] size_t strokes() const;
    friend bool operator==(const Cut&, const Cut&) = default;
};
using SharedCut = std::shared_ptr<const Cut>;

/// All that is done to a pot after the wheel and before the glaze.
struct Handwork {
    /// The first two count each copy.
    static constexpr int mostLimbs = 24;
    static constexpr int mostSpouts = 6;
    static constexpr int mostAlterations = 100;
    static constexpr size_t mostCuts = 2000;
    static constexpr size_t mostStrokes = 200'000;

    /// In the order that they were made, with at most one lid and one set of feet.
    std::vector<Addition> additions;
    std::vector<SharedCut> cuts;

    template <class Kind>
    [[nodiscard]] std::vector<Kind> each() const
    {
        std::vector<Kind> found;
        for (const Addition& addition : additions) {
            if (const auto* one = std::get_if<Kind>(&addition))
                found.push_back(*one);
        }
        return found;
    }
    /// A lid or feet take the place of any that there are, and a limb is given an id. Returns where it is.
    size_t add(Addition addition);
    [[nodiscard]] bool empty() const { return additions.empty() && cuts.empty(); }
    [[nodiscard]] bool isWithinLimits() const;
    /// The numbers of the parts that can be painted.
    [[nodiscard]] std::vector<int> parts() const;

    friend bool operator==(const Handwork& a, const Handwork& b);
};

/// The numbers by which paint names a part. The body is 0.
inline constexpr int lidPart = 1;
inline constexpr int firstFootPart = 4;
inline constexpr int firstPartOf(int limbId)
{
    return Limb::mostCopies * (limbId + 1);
}

/// What `pottery inspect` calls it, such as "handle", "handles" or "lobes".
std::string_view nameOf(const Addition& addition);

} // namespace pottery
