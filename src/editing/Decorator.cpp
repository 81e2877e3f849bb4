#include "editing/Decorator.h"

namespace pottery
{

void Decorator::setGlaze(const Glaze& glaze)
{
    emit aboutToExchange();
    m_painting.change({glaze, decoration().dip, decoration().marks});
    review();
}

void Decorator::setDip(const Glaze* glaze)
{
    emit aboutToExchange();
    Decoration next = decoration();
    next.dip = glaze != nullptr ? std::optional(Dip{*glaze, next.dip.value_or(Dip{}).downTo}) : std::nullopt;
    m_painting.change(std::move(next));
    review();
}

void Decorator::restart(const Decoration& decoration)
{
    emit aboutToExchange();
    m_painting.restart(decoration);
    review();
}

void Decorator::resetTools()
{
    m_tool = Tool::Brush;
    m_pigment = Pigment::Cobalt;
    m_brushWidth = 5;
    m_motif = "key-fret";
    emit toolChanged();
}

void Decorator::undo()
{
    emit aboutToExchange();
    m_painting.undo();
    review();
}

void Decorator::redo()
{
    emit aboutToExchange();
    m_painting.redo();
    review();
}

Painting& Decorator::painting()
{
    m_painting.tool = static_cast<Painting::Tool>(m_tool);
    m_painting.pigment = static_cast<pottery::Pigment>(m_pigment);
    m_painting.width = m_brushWidth;
    confine(m_painting.width, BrushStroke::finest, BrushStroke::broadest);
    const auto* motif = std::ranges::find(motifNames, m_motif.toStdString());
    m_painting.motif = motif == motifNames.end() ? 0 : static_cast<int>(motif - motifNames.begin());
    return m_painting;
}

void Decorator::review()
{
    const std::array flags{canUndo(), canRedo(), full()};
    if (m_reviewed == decoration() && m_reviewedFlags == flags)
        return;
    m_reviewed = decoration();
    m_reviewedFlags = flags;
    emit changed();
}

QString Decorator::dip() const
{
    const std::optional<Dip>& dip = decoration().dip;
    return dip ? QString::fromStdString(dip->glaze.id) : QString();
}

} // namespace pottery
