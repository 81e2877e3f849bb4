#include "scene/Workpiece.h"

#include <QRandomGenerator>

namespace pottery
{

Workpiece::Workpiece(QObject* parent) : QObject(parent)
{
    m_pot.seed = QRandomGenerator::global()->generate();
    connect(&m_parameters, &ClayParameters::changed, this, [this] { m_throwing.settings = sensible(m_parameters); });
    review();
}

Pot Workpiece::pot() const
{
    Pot now = m_pot;
    now.form = m_throwing.form();
    return now;
}

void Workpiece::setPot(const Pot& pot)
{
    emit aboutToExchange();
    m_throwing.replace(pot.form);
    review();
    m_pot = pot;
    emit lookChanged();
}

void Workpiece::review()
{
    if (m_pot.form != m_throwing.form()) {
        m_pot.form = m_throwing.form();
        m_measures = measure(m_pot.form, m_throwing.section());
        emit formChanged();
    }
    if (const std::pair now{canUndo(), canRedo()}; std::exchange(m_canUndoAndRedo, now) != now)
        emit historyChanged();
}

void Workpiece::startAgain(Lump lump)
{
    m_lump = lump;
    setPot({.form = startingCylinder(m_throwing.settings, static_cast<LumpSize>(lump)),
            .body = m_pot.body,
            .seed = QRandomGenerator::global()->generate()});
    m_throwing.forgetStrokes();
    review();
}

void Workpiece::undo()
{
    emit aboutToExchange();
    m_throwing.undo();
    review();
}

void Workpiece::redo()
{
    emit aboutToExchange();
    m_throwing.redo();
    review();
}

void Workpiece::setBody(Body body)
{
    if (body == this->body())
        return;
    m_pot.body = static_cast<ClayBody>(body);
    emit lookChanged();
}

void Workpiece::setGlaze(const QString& glaze)
{
    if (glaze == this->glaze())
        return;
    m_pot.glaze = glaze.toStdString();
    emit lookChanged();
}

} // namespace pottery
