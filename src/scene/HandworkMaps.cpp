#include "scene/HandworkMaps.h"

#include "glaze/Shadows.h"

namespace pottery
{

namespace
{

constexpr int reliefSize = 1024;
const QColor uncarved(128, 128, 128);

bool extends(const Cut& longer, const Cut& shorter)
{
    Cut begun = longer;
    begun.points.resize(std::min(longer.points.size(), shorter.points.size()));
    return begun == shorter;
}

} // namespace

HandworkMaps::Carving::Carving(const Form& form)
    : grid(form.section(), reliefSize), relief(grid, form), image(grid, true)
{
}

HandworkMaps::HandworkMaps(QQuickItem* parent)
    : QQuickItem(parent), m_reliefMap(new LiveMap(uncarved, this)), m_shadowMap(new LiveMap(Qt::white, this))
{
    connect(m_reliefMap, &LiveMap::lost, this, [this] { m_form = {}; });
}

void HandworkMaps::refresh()
{
    if (!m_workpiece)
        return;
    // While a stroke reshapes the wall, both maps simply stretch with it.
    Pot pot{.form = m_workpiece->history().pot().form, .handwork = m_workpiece->building().handwork()};
    const bool isReshaped = pot.form != m_form;
    if (isReshaped)
        m_carving.reset();
    if (isReshaped || pot.handwork.cuts != m_shown.cuts)
        carve(pot);
    if (isReshaped || pot.handwork.additions != m_shown.additions)
        castShadows(pot);
    m_form = std::move(pot.form);
    m_shown = std::move(pot.handwork);
}

void HandworkMaps::carve(const Pot& pot)
{
    const std::vector<SharedCut>& cuts = pot.handwork.cuts;
    const std::vector<SharedCut>& laid = m_shown.cuts;
    if (cuts.empty()) {
        m_carving.reset();
        QImage plain(1, 1, QImage::Format_RGBA8888);
        plain.fill(uncarved);
        m_reliefMap->show(plain);
        return;
    }
    const bool goesOn = m_carving && !laid.empty() && cuts.size() >= laid.size() &&
                        std::equal(laid.begin(), laid.end() - 1, cuts.begin()) &&
                        extends(*cuts[laid.size() - 1], *laid.back());
    if (!goesOn) {
        m_carving = std::make_unique<Carving>(pot.form);
        for (const SharedCut& cut : cuts)
            m_carving->relief.lay(*cut);
        std::ignore = draw({0, m_carving->grid.height()});
        m_reliefMap->show(m_carving->image.atlas().copy());
        return;
    }
    Rows changed{m_carving->grid.height(), 0};
    for (size_t i = laid.size() - 1; i < cuts.size(); ++i) {
        if (const Rows rows = m_carving->relief.lay(*cuts[i], i < laid.size() ? laid[i]->points.size() : 0, false);
            rows.first < rows.end)
            changed = {std::min(changed.first, rows.first), std::max(changed.end, rows.end)};
    }
    if (changed.first < changed.end) {
        const Rows rows = draw(changed);
        m_reliefMap->patch(
            {m_carving->image.atlas().copy(0, rows.first, reliefSize, rows.end - rows.first), rows.first});
    }
}

/// Returns the rows of the atlas that have changed.
Rows HandworkMaps::draw(Rows rows) const
{
    const auto& [grid, relief, image] = *m_carving;
    std::vector<float> hollows(reliefSize);
    for (int y = rows.first; y < rows.end; ++y) {
        Rgba8* out = m_carving->image.row(y);
        if (!relief.isCarved(y)) {
            std::fill_n(out, reliefSize, Rgba8{128, 128, 128});
            continue;
        }
        relief.hollowsOf(y, hollows);
        const auto perWidth = static_cast<float>(0.18 / std::max(grid.row(y).texelWidth, 0.02));
        const auto perRow = static_cast<float>(0.18 / grid.row(y).spacing);
        for (int x = 0; x < reliefSize; ++x) {
            const float around = relief.at((x + reliefSize - 1) % reliefSize, y) - relief.at((x + 1) % reliefSize, y);
            const float along = relief.at(x, std::max(y - 1, 0)) - relief.at(x, std::min(y + 1, grid.height() - 1));
            out[x] = packed({0.504F + around * perWidth, 0.504F + along * perRow, 0.504F + 0.5F * hollows[x]});
        }
    }
    return m_carving->image.finish(rows);
}

void HandworkMaps::castShadows(const Pot& pot)
{
    const Shadows shadows{Vessel(pot, m_workpiece->history().section())};
    QImage image(Shadows::side, Shadows::side, QImage::Format_Grayscale8);
    for (int row = 0; row < Shadows::side; ++row) {
        for (int column = 0; column < Shadows::side; ++column)
            image.scanLine(row)[column] = toByte(shadows.at(column, row));
    }
    m_shadowMap->show(std::move(image));
}

} // namespace pottery
