#pragma once

#include "clay/Camera.h"
#include "clay/Pot.h"
#include "handwork/ReadyMade.h"
#include "mesh/MeshPicker.h"
#include "mesh/Vessel.h"

namespace pottery
{

/// The lowest id past those that paint names. Paint stays when its limb is taken off, in case that is put back.
int freeLimbId(const Pot& pot);

/// A pot as it stood when a finger landed, and the camera in its frame.
struct Landing {
    Landing(const Pot& pot, const Camera& view, bool lidIsOff);

    Handwork handwork;
    Camera camera;
    Vessel vessel;
    MeshPicker picker;
    int freeId;

    /// The turn that is at the visitor's right.
    [[nodiscard]] double right() const { return turnOf(camera.right); }
    /// Where a pixel is on the upright plane that faces the visitor and goes through a place.
    [[nodiscard]] Vec3 onPlane(Vec2 pixel, Vec3 through = {}) const;
    /// How far right and up a finger has gone on that plane, in millimetres.
    [[nodiscard]] Vec2 travel(Vec2 from, Vec2 to, Vec3 through) const;
    /// Nothing beside the pot, or on a part.
    [[nodiscard]] std::optional<Anchor> anchorAt(Vec2 pixel) const;
};

/// Makes the pot's handwork of each pixel that a finger comes to, in turn. The last call says that it has lifted.
using HandGesture = std::function<Handwork(Vec2 pixel, bool hasLifted)>;

/// A limb that follows the finger from `anchor` on. A mere tap there gives `ifTapped`.
HandGesture drawing(const Landing& landing, Anchor anchor, Limb::Kind kind, ReadyMade ifTapped);

/// Carries a limb over the wall, or pulls it off. `grip` is where it is held.
HandGesture carrying(const Landing& landing, size_t limb, Vec2 start, Vec3 grip);

/// Presses, pulls or shapes `addition`, which takes the place of the one at `replaced`, if there is one.
HandGesture working(const Landing& landing, const Addition& addition, std::optional<size_t> replaced, Vec2 start,
                    MeshPicker::Hit hit);

/// Cuts lines, or sets down a row of figures, like `blank`.
HandGesture carving(const Landing& landing, Cut blank);

} // namespace pottery
