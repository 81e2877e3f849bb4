#include "editing/GhostPotter.h"

#include "geometry/Vectors.h"

namespace pottery
{

PartsLikeness GhostPotter::partsLikeness() const
{
    if (!m_workpiece || !pieceHasParts())
        return {};
    const Handwork& made = m_workpiece->building().handwork();
    const Throwing& wheel = m_workpiece->throwing();
    const Throwing& piece = m_piece.throwing();
    return pottery::partsLikeness(made, Body(wheel.form(), wheel.section(), {}), m_wanted,
                                  Body(piece.form(), piece.section(), {}));
}

QString GhostPotter::missingPart() const
{
    const std::optional<size_t> index = partsLikeness().firstMissing;
    return index ? QString::fromUtf8(readyMadeNames.at(static_cast<size_t>(readyMadeLike(m_wanted.additions[*index]))))
                 : QString();
}

int GhostPotter::missingTool() const
{
    const std::optional<size_t> index = partsLikeness().firstMissing;
    return index ? static_cast<int>(Building::toolFor(m_wanted.additions[*index])) : 0;
}

bool GhostPotter::showPart()
{
    const std::optional<size_t> index = partsLikeness().firstMissing;
    if (index)
        beginPart(*index);
    return index.has_value();
}

void GhostPotter::beginPart(size_t index)
{
    const Pot pot = m_workpiece->pot();
    Demonstration demonstration(m_wanted.additions[index], Body(pot.form, pot.handwork));
    if (!acting() || !m_isThrowing)
        m_hand = toQt(demonstration.fingerAt(0)) + QVector3D(45, -25, 0);
    m_act.reset();
    m_building = {std::move(demonstration), pot.handwork, m_hand};
    m_isPressing = false;
    emit handChanged();
}

void GhostPotter::build(double seconds)
{
    if (!m_building)
        return;
    constexpr double reaching = 1;
    constexpr double resting = 0.6;
    PartAct& act = *m_building;
    const double drawing = 0.9 + act.demonstration.length() / 80;
    act.clock += std::min(seconds, 0.2);
    const double share = smoothstep(reaching, reaching + drawing, act.clock);
    m_isPressing = act.clock >= reaching;
    m_hand = act.approach + (toQt(act.demonstration.fingerAt(share)) - act.approach) *
                                static_cast<float>(smoothstep(0, reaching, act.clock));
    if (m_isThrowing && m_isPressing) {
        Handwork made = act.before;
        made.add(act.demonstration.madeAt(share));
        m_workpiece->history().apply(Rework{std::move(made)});
    }
    const bool isOver = act.clock > reaching + drawing + resting;
    emit handChanged();
    if (isOver && m_isThrowing)
        throwOn();
    else if (isOver)
        withdraw();
}

} // namespace pottery
