#include "clay/Pulls.h"

#include <numeric>

namespace pottery
{
namespace
{

double product(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

Pulls::Pulls(const Outline& outline, const Outline& target, const ClaySettings& settings)
{
    constexpr int levels = 60;
    constexpr std::array<std::pair<Tool, double>, 3> tools{
        {{Tool::Hand, 1}, {Tool::Fingertip, 0.8}, {Tool::Edge, 0.35}}};
    const double height = outline.back().height;
    const double stretch = target.back().height / height;
    // On a shoulder a wide gap in radius is a narrow one to the eye. Chasing it would ripple the wall nearby.
    std::vector<double> weights;
    for (const Point point : outline) {
        const auto wantedAt = [&](double offset) { return radiusAt(target, point.height * stretch + offset); };
        const double slope = (wantedAt(2) - wantedAt(-2)) / 4;
        weights.push_back(1 / std::sqrt(1 + 0.5 * slope * slope));
        m_gaps.push_back((std::clamp(wantedAt(0), settings.minRadius, settings.maxRadius) - point.radius) *
                         weights.back());
    }

    ClaySettings unlimited = settings;
    unlimited.maxRadius = INFINITY;
    for (const auto& [tool, liking] : tools) {
        for (int level = 0; level <= levels; ++level) {
            Option option{{m_options.size(), tool, height * level / levels}, liking};
            Outline probe = outline;
            pushWall(probe, tool, option.pull.height, 1, unlimited);
            for (size_t i = 0; i < probe.size(); ++i)
                option.effect.push_back((probe[i].radius - outline[i].radius) * weights[i]);
            option.strength = product(option.effect, option.effect) + 1e-9;
            m_options.push_back(std::move(option));
        }
    }
}

std::vector<double> Pulls::gapsAfter(std::span<const Pull> pulls) const
{
    std::vector<double> gaps = m_gaps;
    for (const Pull& pull : pulls) {
        for (size_t i = 0; i < gaps.size(); ++i)
            gaps[i] -= pull.distance * m_options[pull.number].effect[i];
    }
    return gaps;
}

std::vector<Pulls::Pull> Pulls::singly() const
{
    std::vector<Pull> pulls;
    for (const Option& option : m_options) {
        pulls.push_back(option.pull);
        pulls.back().distance = product(option.effect, m_gaps) / option.strength;
    }
    std::ranges::stable_sort(pulls, std::greater{}, [&](const Pull& pull) {
        return m_options[pull.number].liking * m_options[pull.number].strength * pull.distance * pull.distance;
    });
    return pulls;
}

std::vector<Pulls::Pull> Pulls::choose(size_t count) const
{
    std::vector<Pull> pulls;
    const auto addBest = [&] {
        const std::vector<double> gaps = gapsAfter(pulls);
        pulls.push_back(std::ranges::max_element(m_options, {}, [&](const Option& option) {
                            const bool isTaken = std::ranges::count(pulls, option.pull.number, &Pull::number) > 0;
                            return isTaken
                                       ? -1
                                       : option.liking * std::pow(product(option.effect, gaps), 2) / option.strength;
                        })->pull);
        balance(pulls);
    };
    while (pulls.size() < count)
        addBest();
    // The first were chosen before the others were known, so each is given up in turn for the best there is now.
    for (size_t turn = 0; turn < 2 * count; ++turn) {
        pulls.erase(pulls.begin());
        balance(pulls);
        addBest();
    }
    return pulls;
}

void Pulls::balance(std::vector<Pull>& pulls) const
{
    constexpr int rounds = 40;
    constexpr double thrift = 1e-3; // keeps two neighbours from pulling hard against each other
    std::vector<double> gaps = gapsAfter(pulls);
    for (int round = 0; round < rounds; ++round) {
        for (Pull& pull : pulls) {
            const Option& option = m_options[pull.number];
            const double more = 1.5 * (product(option.effect, gaps) / option.strength - thrift * pull.distance);
            pull.distance += more;
            for (size_t i = 0; i < gaps.size(); ++i)
                gaps[i] -= more * option.effect[i];
        }
    }
}

} // namespace pottery
