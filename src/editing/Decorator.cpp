#include "editing/Decorator.h"
#include "editing/Workpiece.h"

namespace pottery
{

Decorator::Decorator(Workpiece& workpiece) : QObject(&workpiece), m_workpiece(workpiece)
{
    resetTools();
}

const Decoration& Decorator::decoration() const
{
    return m_workpiece.painting().decoration();
}

void Decorator::setGlaze(const Glaze& glaze)
{
    m_workpiece.edit([&](PotHistory& history) {
        history.apply(Decorate{{glaze, decoration().dip, decoration().marks}});
    });
}

void Decorator::setDip(const Glaze* glaze)
{
    m_workpiece.edit([&](PotHistory& history) {
        Decoration next = decoration();
        next.dip = glaze != nullptr ? std::optional(Dip{*glaze, next.dip.value_or(Dip{}).downTo}) : std::nullopt;
        history.apply(Decorate{std::move(next)});
    });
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
    m_workpiece.edit([](PotHistory& history) { history.undo(UndoGroup::Decorating); });
}

void Decorator::redo()
{
    m_workpiece.edit([](PotHistory& history) { history.redo(UndoGroup::Decorating); });
}

bool Decorator::canUndo() const
{
    return m_workpiece.history().canUndo(UndoGroup::Decorating);
}

bool Decorator::canRedo() const
{
    return m_workpiece.history().canRedo(UndoGroup::Decorating);
}

bool Decorator::full() const
{
    return m_workpiece.painting().isFull();
}

Painting& Decorator::painting()
{
    Painting& painting = m_workpiece.painting();
    painting.tool = static_cast<Painting::Tool>(m_tool);
    painting.pigment = static_cast<pottery::Pigment>(m_pigment);
    painting.width = m_brushWidth;
    confine(painting.width, BrushStroke::finest, BrushStroke::broadest);
    const auto* motif = std::ranges::find(motifNames, m_motif.toStdString());
    painting.motif = motif == motifNames.end() ? 0 : static_cast<int>(motif - motifNames.begin());
    return painting;
}

void Decorator::review(bool isRedecorated)
{
    const std::array flags{canUndo(), canRedo(), full()};
    if (std::exchange(m_reviewedFlags, flags) != flags || isRedecorated)
        emit changed();
}

QString Decorator::dip() const
{
    const std::optional<Dip>& dip = decoration().dip;
    return dip ? QString::fromStdString(dip->glaze.id) : QString();
}

} // namespace pottery
