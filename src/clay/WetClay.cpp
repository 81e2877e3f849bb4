#include "clay/WetClay.h"

#include "clay/Rim.h"

namespace pottery
{

WetClay::WetClay(Form form, const ClaySettings& settings)
    : m_form(std::move(form)), m_section(m_form.section()), m_settings(settings)
{
}

bool WetClay::become(Form next)
{
    if (next == m_form)
        return true;
    fitTurnedRim(next);
    // A pot made under other limits keeps its wall until shaping brings it within these.
    std::optional<Section> section =
        fitWall(next, {std::min(m_settings.minWall, m_form.wall), std::max(m_settings.maxWall, m_form.wall)});
    if (!section)
        return false;
    m_form = std::move(next);
    m_section = std::move(*section);
    return true;
}

bool WetClay::reshape(Outline outline)
{
    Form next = m_form;
    next.outline = std::move(outline);
    return become(std::move(next));
}

} // namespace pottery
