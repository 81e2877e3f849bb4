#pragma once

#include "glaze/Maps.h"

namespace pottery
{

/// The maps of an unfired pot, kept so that new paint costs only the texels that it touches.
class Canvas
{
public:
    Canvas(const Pot& pot, int size, const std::stop_token& stop = {});
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    [[nodiscard]] const Maps& maps() const { return m_maps; }
    /// The maps as they are now. Only the colour map is left here, to be painted on.
    [[nodiscard]] Maps takeMaps();

    /// Catches up with the finished marks and with those under a finger. Returns the rows of the colour map
    /// that have changed. Marks that have been taken back stay: that needs a new canvas.
    Rows paint(const Marks& done, std::span<const SharedMark> inProgress);

private:
    void slide(const SharedMark& mark);
    void liftBorder();
    Rows refresh();

    Sheet m_sheet;
    Pigments m_pigments;
    Marks m_done;
    SheetImage m_colours;
    Maps m_maps;
    /// The sheet's colours without paint.
    std::vector<Rgba8> m_ground;
    std::map<SharedMark, Brush> m_brushes;
    /// The border that a finger is moving, and the paint that it hides.
    std::optional<Border> m_sliding;
    std::vector<Paint> m_underBorder;
};

} // namespace pottery
