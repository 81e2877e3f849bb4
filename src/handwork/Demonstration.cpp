#include "handwork/Demonstration.h"

#include "handwork/Adjustment.h"
#include "mesh/Spine.h"

namespace pottery
{

Demonstration::Demonstration(Addition addition, Body body) : m_addition(std::move(addition)), m_body(std::move(body))
{
    const Vec3 up{0, 1, 0};
    if (const auto* limb = std::get_if<Limb>(&m_addition)) {
        m_path = pathOf(*limb, m_body);
    } else if (const auto* alteration = std::get_if<Alteration>(&m_addition)) {
        const double turn = alteration->from.turn;
        const Vec3 rim = placeOf(m_body.crest(), turn);
        m_path = alteration->kind == Alteration::Kind::Lip
                     ? Path{rim, rim + directionAt(turn) * 18}
                     : Path{m_body.at(alteration->from).position, m_body.at(alteration->to).position};
    } else if (const auto* lid = std::get_if<Lid>(&m_addition)) {
        m_path = {up * m_body.crest().height, up * (m_body.crest().height + lid->dome * m_body.crest().radius + 10)};
    } else {
        m_path = {m_body.at({1.3, 0.5}).position, m_body.at({1.05, 0.5}).position};
    }
}

Addition Demonstration::madeAt(double share) const
{
    if (share >= 1)
        return m_addition;
    if (const auto* limb = std::get_if<Limb>(&m_addition)) {
        constexpr int steps = 24;
        Path drawn;
        for (int step = 0; step <= steps; ++step)
            drawn.push_back(fingerAt(mix(0.1, 1.0, share) * step / steps));
        Limb begun = *limb;
        begun.to.reset();
        return following(begun, drawn, m_body);
    }
    const auto* lid = std::get_if<Lid>(&m_addition);
    return adjusted(
        m_addition,
        {.up = lid != nullptr ? (share - 1) * lid->dome * m_body.crest().radius : 0, .scale = mix(0.2, 1.0, share)},
        m_body);
}

} // namespace pottery
