#include "clay/Ripples.h"

#include "clay/Vec.h"

namespace pottery
{

void Ripples::start(double height)
{
    constexpr size_t mostWaves = 20;
    if (m_waves.size() == mostWaves)
        m_waves.erase(m_waves.begin());
    m_waves.push_back({height});
    m_isAtRest = false;
}

void Ripples::advance(double seconds, double potHeight, const std::vector<double>& fingers)
{
    constexpr double drying = 2.5; // seconds
    constexpr double lifetime = 1.1;
    constexpr double speed = 55; // millimetres a second
    constexpr double wavelength = 11;
    const auto ring = [](double away) { return smoothstep(9, 3, std::abs(away)); };
    std::erase_if(m_waves, [](const Wave& wave) { return wave.age > lifetime; });
    m_isAtRest = m_waves.empty();
    for (size_t i = 0; i < m_rows.size(); ++i) {
        const double height = potHeight * (static_cast<double>(i) + 0.5) / static_cast<double>(m_rows.size());
        Row row{std::max(0.0, m_rows[i].wetness - seconds / drying)};
        for (const double finger : fingers)
            row.wetness = std::max(row.wetness, ring(height - finger));
        for (const Wave& wave : m_waves) {
            const double away = height - wave.height;
            const double behindFront = speed * wave.age + wavelength / 2 - std::abs(away);
            if (wave.age == 0)
                row.wetness = std::max(row.wetness, ring(away));
            if (behindFront > 0 && behindFront < 2.5 * wavelength)
                row.slope += std::sin(2 * pi * behindFront / wavelength) *
                             smoothstep(2.5 * wavelength, 0, behindFront) * smoothstep(lifetime, 0, wave.age) *
                             std::clamp(away / 2, -1.0, 1.0);
        }
        m_rows[i] = {row.wetness, std::clamp(row.slope, -1.0, 1.0)};
        m_isAtRest = m_isAtRest && row.wetness == 0;
    }
    for (Wave& wave : m_waves)
        wave.age += seconds;
}

} // namespace pottery
