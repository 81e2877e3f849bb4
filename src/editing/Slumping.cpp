#include "editing/Slumping.h"

#include "clay/Slump.h"

namespace pottery
{
namespace
{

constexpr double secondsOfWarning = 1.5;
constexpr double secondsToFall = 1.3;

} // namespace

Slumping::Slumping(Workpiece& workpiece, QObject* parent) : QObject(parent), m_workpiece(workpiece) {}

bool Slumping::advance(double seconds, double turnsAMinute, bool isShaped)
{
    const Throwing& wheel = m_workpiece.throwing();
    const double strain = isShaped ? strainOf(wheel.form(), turnsAMinute).share / allowance(turnsAMinute) : 0;
    const bool isBroughtBack =
        wheel.form() == m_workpiece.history().pot().form && (m_workpiece.canRedo() || !m_workpiece.canUndo());
    const double bearable = std::max(1.0, 1.02 * strain);
    if (isShaped)
        m_borne = isBroughtBack || m_isFallen ? bearable : std::min(m_borne, bearable);
    m_secondsOverStrained = m_isAllowed && strain > m_borne ? m_secondsOverStrained + seconds : 0;
    if (m_secondsOverStrained > secondsOfWarning)
        collapse(turnsAMinute);

    const bool wasFalling = isFalling();
    const bool isFallen = wheel.form() == m_fallen;
    m_secondsFalling += seconds;
    if (m_secondsFalling > secondsToFall || !isFallen)
        m_standing.reset();

    const Resistance resistance = wheel.resistance();
    if (resistance == Resistance::ThinWall || resistance == Resistance::Widest || resistance == Resistance::Tallest)
        shudder();
    m_shudder = std::max(0.0, m_shudder - seconds);
    const double goal = m_standing ? 3 * (1 - m_secondsFalling / secondsToFall)
                        : isFallen
                            ? 0
                            : std::max(m_shudder, smoothstep(Strain::wobbling, 1.05, strain)) + m_secondsOverStrained;
    const double wobble = std::abs(goal - m_wobble) < 0.005 ? goal : mix(goal, m_wobble, std::exp(-6 * seconds));
    if (wobble != m_wobble || isFallen != m_isFallen || wasFalling) {
        m_wobble = wobble;
        m_isFallen = isFallen;
        emit changed();
    }
    return wasFalling;
}

double Slumping::allowance(double turnsAMinute)
{
    const Throwing& wheel = m_workpiece.throwing();
    if (wheel.guide.empty())
        return 1;
    if (wheel.guide != m_guide || wheel.form().lump != m_piece.lump) {
        m_guide = wheel.guide;
        m_piece = formOf(m_guide, wheel.settings.minWall);
        m_piece.lump = wheel.form().lump;
        fitWall(m_piece, {m_piece.wall, wheel.settings.maxWall});
    }
    return std::max(1.0, strainOf(m_piece, turnsAMinute).share / Strain::wobbling);
}

void Slumping::collapse(double turnsAMinute)
{
    m_workpiece.edit([&](PotHistory& history) { // the stroke that was under way has ended, and is a step of its own
        const Form standing = history.pot().form;
        const Form fallen = collapsed(standing, turnsAMinute, m_workpiece.throwing().settings);
        if (fallen == standing)
            return;
        m_standing = standing;
        m_fallen = fallen;
        history.apply(Reshape{fallen});
    });
    m_secondsOverStrained = 0;
    m_secondsFalling = 0;
}

std::optional<Section> Slumping::section() const
{
    if (!m_standing)
        return std::nullopt;
    // It drops ever faster, and bounces like a jelly.
    constexpr double landing = 0.5;
    const double time = m_secondsFalling / secondsToFall;
    const double bounce = 0.3 * (1 - time) * std::abs(std::sin(2 * pi * (time - landing) / (1 - landing)));
    return falling(*m_standing, m_fallen, time < landing ? std::pow(time / landing, 2) : 1 - bounce);
}

} // namespace pottery
