#include "editing/BandTool.h"

namespace pottery
{

void BandTool::setController(PotteryController* controller)
{
    if (m_controller)
        m_controller->workpiece()->disconnect(this);
    m_controller = controller;
    if (m_controller)
        connect(m_controller->workpiece(), &Workpiece::formChanged, this, &BandTool::changed);
    emit changed();
}

void BandTool::setCurrent(int band)
{
    m_current = std::clamp(band, 0, count - 1);
    emit changed();
}

QPointF BandTool::placeOf(int band) const
{
    if (!m_controller)
        return {};
    const Form& form = m_controller->workpiece()->throwing().form();
    const double height = form.height() * mix(0.04, 0.96, band / (count - 1.0));
    return {radiusAt(form.outline, height), height};
}

void BandTool::widen(int way)
{
    constexpr double step = 8;
    if (!m_controller)
        return;
    const auto tool = static_cast<Tool>(m_controller->tool());
    const auto [radius, height] = std::pair(place().x(), place().y());
    if (tool == Tool::Sponge)
        stroke(tool, {radius, height - 2 * step}, {radius, height + 2 * step});
    else
        stroke(tool, {radius, height}, {radius + way * step, height});
}

void BandTool::raise(int way)
{
    constexpr double step = 15;
    stroke(Tool::Hand, {place().x(), place().y()}, {place().x(), place().y() + way * step});
}

void BandTool::stroke(Tool tool, FingerPlace from, FingerPlace to)
{
    if (!m_controller)
        return;
    Workpiece& workpiece = *m_controller->workpiece();
    Resistance resistance = Resistance::None;
    workpiece.edit([&](PotHistory& history) {
        Stroke made(history.pot().form, tool, workpiece.throwing().settings);
        made.hold(0, from);
        resistance = made.move(std::array{FingerMove{0, to}});
        history.apply(Reshape{made.form()});
    });
    if (resistance != Resistance::None)
        emit resisted(static_cast<int>(resistance));
}

void BandTool::decorate()
{
    if (!m_controller)
        return;
    Workpiece& workpiece = *m_controller->workpiece();
    workpiece.edit([&](PotHistory&) { workpiece.decorator()->painting().encircle({place().x(), place().y()}); });
}

} // namespace pottery
