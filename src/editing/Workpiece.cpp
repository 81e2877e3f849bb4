#include "editing/Workpiece.h"
#include "glaze/PaintCache.h"

#include <QRandomGenerator>

namespace pottery
{

Workpiece::Workpiece(QObject* parent) : QObject(parent), m_paintCache(std::make_shared<PaintCache>())
{
    m_pot.seed = QRandomGenerator::global()->generate();
    connect(&m_parameters, &ClayParameters::changed, this, [this] { m_throwing.settings = sensible(m_parameters); });
    connect(&m_decorator, &Decorator::changed, this, &Workpiece::lookChanged);
    connect(&m_decorator, &Decorator::aboutToExchange, this, &Workpiece::aboutToExchange);
    review();
}

Pot Workpiece::pot() const
{
    Pot now = m_pot;
    now.form = m_throwing.form();
    now.decoration = m_decorator.decoration();
    return now;
}

void Workpiece::setPot(const Pot& pot)
{
    emit aboutToExchange();
    m_throwing.replace(pot.form);
    m_throwing.forgetStrokes();
    review();
    m_pot = pot;
    m_paintCache = std::make_shared<PaintCache>();
    m_decorator.restart(pot.decoration);
    emit lookChanged();
}

void Workpiece::review()
{
    if (m_pot.form != m_throwing.form()) {
        m_pot.form = m_throwing.form();
        m_measures = measure(m_pot.form, m_throwing.section());
        m_decorator.painting().setSection(m_throwing.section());
        emit formChanged();
    }
    m_decorator.review();
    if (const std::pair now{canUndo(), canRedo()}; std::exchange(m_canUndoAndRedo, now) != now)
        emit historyChanged();
}

void Workpiece::startAgain(Lump lump)
{
    m_lump = lump;
    setPot({.form = startingCylinder(m_throwing.settings, static_cast<LumpSize>(lump)),
            .body = m_pot.body,
            .seed = QRandomGenerator::global()->generate()});
}

void Workpiece::startFromShape()
{
    setPot({.form = m_pot.form, .body = m_pot.body, .seed = QRandomGenerator::global()->generate()});
}

bool Workpiece::isUntouched() const
{
    const auto isStart = [this](LumpSize size) { return m_pot.form == startingCylinder(m_throwing.settings, size); };
    return !m_pot.firing && m_decorator.decoration() == Decoration{} &&
           (isStart(LumpSize::Small) || isStart(LumpSize::Medium) || isStart(LumpSize::Large));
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

void Workpiece::setFiring(Firing firing)
{
    if (firing == this->firing())
        return;
    emit aboutToExchange();
    m_pot.firing = firing == Firing::Unfired ? std::nullopt : std::optional(static_cast<Atmosphere>(firing));
    emit lookChanged();
}

} // namespace pottery
