#include "glaze/Crackle.h"

#include "clay/Noise.h"

#include <optional>

namespace pottery
{
namespace
{

using Place = SurfaceGrid::Place;

/// A direction on the surface is a Vec2 of (around, along).
Vec2 turned(Vec2 heading, double smallAngle)
{
    return unit(heading + Vec2{heading.y, -heading.x} * smallAngle);
}

class Grower
{
public:
    Grower(const Surface& surface, std::uint32_t seed) : m_step(coarseness(surface)), m_dice(seed)
    {
        size_t cells = 0;
        for (int i = 0; (i + 0.5) * m_step < surface.length(); ++i) {
            const Surface::Place place = surface.atArc((i + 0.5) * m_step);
            const double around = std::max(m_step, 2 * pi * place.point.radius);
            m_circles.push_back({cells, static_cast<int>(around / m_step), 1 / around,
                                 -2 * pi * place.normal.height / around * m_step});
            cells += m_circles.back().cells;
        }
        m_owners.resize(cells);
    }

    /// Splits every patch that is much more than `size` across.
    void split(double size, size_t network)
    {
        const double tries = 7 * static_cast<double>(m_owners.size()) * m_step * m_step / (size * size);
        for (int i = 0; i < tries; ++i) {
            const auto cell = static_cast<size_t>(m_dice() * static_cast<double>(m_owners.size()));
            if (m_owners[cell].crack >= 0)
                continue;
            const auto circle = std::ranges::upper_bound(m_circles, cell, {}, &Circle::firstCell) - 1;
            const Place start{(static_cast<double>(circle - m_circles.begin()) + 0.5) * m_step,
                              (static_cast<double>(cell - circle->firstCell) + 0.5) / circle->cells};
            if (const auto heading = towardNearest(start, size * (0.3 + 0.22 * m_dice())))
                grow(start, *heading, size, network);
        }
    }

    std::vector<Crack> cracks;

private:
    struct Circle {
        size_t firstCell = 0;
        int cells = 0;
        double turnsPerMillimetre = 0;
        /// How much a straight path bends in one step here, because the circles grow or shrink.
        double flare = 0;
    };
    /// The crack that passes within about a step of a cell, and its nearest point.
    struct Owner {
        std::int32_t crack = -1;
        std::int32_t point = 0;
    };

    [[nodiscard]] int circleOf(Place place) const { return static_cast<int>(place.arc / m_step); }

    [[nodiscard]] bool isOnPot(Place place) const
    {
        return place.arc > m_step && circleOf(place) + 1 < static_cast<int>(m_circles.size());
    }

    Owner& ownerAt(int circle, double turn, int aside = 0)
    {
        const Circle& ring = m_circles[circle];
        const int cell = static_cast<int>((turn - cellOf(turn)) * ring.cells) + aside;
        return m_owners[ring.firstCell + (cell < 0 ? ring.cells - 1 : cell < ring.cells ? cell : 0)];
    }

    [[nodiscard]] Place stepped(Place place, Vec2 heading) const
    {
        return {place.arc + heading.y * m_step,
                place.turn + heading.x * m_step * m_circles[circleOf(place)].turnsPerMillimetre};
    }

    /// The way to the nearest crack, or any way if none is near. Nothing if one is within `room`.
    std::optional<Vec2> towardNearest(Place start, double room)
    {
        constexpr size_t rays = 8;
        const double angle = 2 * pi * m_dice();
        std::array<Vec2, rays> headings{Vec2{std::cos(angle), std::sin(angle)}};
        for (size_t ray = 1; ray < rays; ++ray)
            headings[ray] = (headings[ray - 1] + Vec2{headings[ray - 1].y, -headings[ray - 1].x}) * std::sqrt(0.5);
        std::array<Place, rays> tips;
        tips.fill(start);
        for (int step = 1; step * m_step < 2.5 * room; ++step) {
            for (size_t ray = 0; ray < rays; ++ray) {
                if (!isOnPot(tips[ray]))
                    continue;
                tips[ray] = stepped(tips[ray], headings[ray]);
                if (ownerAt(circleOf(tips[ray]), tips[ray].turn).crack >= 0)
                    return (step + 1) * m_step < room ? std::nullopt : std::optional(headings[ray]);
            }
        }
        return headings.front();
    }

    /// The point of a crack that lies most nearly ahead, so that the two meet with no gap and no kink.
    [[nodiscard]] Place junction(Place tip, Vec2 heading, Owner owner) const
    {
        const std::vector<Place>& path = cracks[owner.crack].path;
        Place best = path[owner.point];
        double straightest = -1;
        for (int i = std::max(0, owner.point - 3); i < std::min(static_cast<int>(path.size()), owner.point + 4); ++i) {
            const Vec2 way{std::remainder(path[i].turn - tip.turn, 1.0) / m_circles[circleOf(tip)].turnsPerMillimetre,
                           path[i].arc - tip.arc};
            if (const double straight = dot(way, heading) / (length(way) + 1e-9); straight > straightest) {
                straightest = straight;
                best = path[i];
            }
        }
        return best;
    }

    /// A crack eases the strain across it and none along it, so a later one swings round to meet it squarely.
    Vec2 squaredUp(Place tip, Vec2 heading, double within)
    {
        for (int step = 1; step * m_step < within && isOnPot(tip); ++step) {
            tip = stepped(tip, heading);
            const Owner owner = ownerAt(circleOf(tip), tip.turn);
            if (owner.crack < 0)
                continue;
            const std::vector<Place>& path = cracks[owner.crack].path;
            const Place from = path[std::max(0, owner.point - 2)];
            const Place to = path[std::min<size_t>(path.size() - 1, owner.point + 2)];
            const Vec2 across{from.arc - to.arc,
                              std::remainder(to.turn - from.turn, 1.0) / m_circles[circleOf(tip)].turnsPerMillimetre};
            return unit(heading + across * (std::copysign(1.6 / step, dot(across, heading)) / (length(across) + 1e-9)));
        }
        return heading;
    }

    void run(std::vector<Place>& path, Vec2 heading, double size)
    {
        const int longest = static_cast<int>(std::max(60.0, 5 * size / m_step));
        double bend = (m_dice() - 0.5) * 1.6 * m_step / size;
        for (int step = 0; step < longest && isOnPot(path.back()); ++step) {
            const Place tip = path.back();
            heading = squaredUp(tip, heading, std::min(0.45 * size, 7 * m_step));
            const Place next = stepped(tip, heading);
            if (const Owner owner = ownerAt(circleOf(next), next.turn); owner.crack >= 0) {
                path.push_back(junction(tip, heading, owner));
                return;
            }
            path.push_back(next);
            bend = 0.9 * bend + (m_dice() - 0.5) * 0.9 * m_step / size;
            const double jitter = (m_dice() - 0.5) * 0.2;
            heading = turned(heading, bend + jitter - heading.x * m_circles[circleOf(tip)].flare);
        }
    }

    void grow(Place start, Vec2 heading, double size, size_t network)
    {
        std::vector<Place> path{start};
        run(path, heading, size);
        std::ranges::reverse(path);
        run(path, heading * -1, size);
        for (size_t i = 0; i < path.size(); ++i) {
            if (!isOnPot(path[i]))
                continue;
            for (const auto& [along, aside] : {std::pair{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                if (Owner& owner = ownerAt(circleOf(path[i]) + along, path[i].turn, aside); owner.crack < 0)
                    owner = {static_cast<std::int32_t>(cracks.size()), static_cast<std::int32_t>(i)};
            }
        }
        cracks.push_back({std::move(path), network});
    }

    double m_step;
    Dice m_dice;
    std::vector<Circle> m_circles;
    std::vector<Owner> m_owners;
};

} // namespace

double coarseness(const Surface& surface)
{
    constexpr double largestArea = 700'000;
    constexpr double longestSection = 2500;
    return std::max({1.0, std::sqrt(surface.area() / largestArea), surface.length() / longestSection});
}

std::vector<Crack> growCracks(const Surface& surface, std::span<const Glaze::Crackle> networks, std::uint32_t seed)
{
    if (networks.empty())
        return {};
    Grower grower(surface, seed);
    for (size_t network = 0; network < networks.size(); ++network) {
        for (const double stage : {3.2, 1.8, 1.0}) {
            if (network == 0 || stage * networks[network].size < networks[network - 1].size)
                grower.split(stage * networks[network].size * coarseness(surface), network);
        }
    }
    return std::move(grower.cracks);
}

} // namespace pottery
