#include "support/Pots.h"

#include <QTest>
#include <random>

namespace pottery
{
namespace
{

Form drawn(const Outline& corners, double wall)
{
    return formOf(layered(corners, 120), wall);
}

template <class Radius>
Form plotted(double height, double wall, Radius radius)
{
    Outline outline = cylinder(1, height, 120);
    for (Point& point : outline)
        point.radius = radius(point.height / height);
    return formOf(outline, wall);
}

} // namespace

const std::map<std::string, Form>& testForms()
{
    static const std::map<std::string, Form> forms{
        {"cylinder", startingCylinder()},
        {"vase", plotted(260, 5, [](double t) { return 58 + 36 * std::sin(0.2 + 5.2 * t); })},
        {"tea bowl", drawn({{20, 0}, {20, 4}, {71.5, 54}}, 5)},
        {"plate", drawn({{40, 0}, {60, 10}, {170, 25}}, 5)},
        {"flat shoulder", drawn({{60, 0}, {95, 200}, {20, 200.01}, {20, 230}}, 8)},
        {"narrow neck", drawn({{50, 0}, {80, 80}, {4, 120}, {4, 180}, {25, 200}}, 12)},
        {"thin flange", drawn({{50, 0}, {50, 60}, {120, 62}, {50, 64}, {50, 120}}, 10)},
        {"flat rim", drawn({{50, 0}, {50, 97}, {90, 98}, {90, 100}}, 10)},
        {"hole mouth", drawn({{40, 0}, {90, 60}, {90, 90}, {20, 100}}, 9)},
        {"pointed", drawn({{0.5, 0}, {30, 120}, {35, 160}}, 8)},
        {"goblet", drawn({{55, 0}, {12, 8}, {12, 70}, {70, 90}, {60, 150}}, 9)},
        {"ribbed", plotted(200, 7, [](double t) { return 60 + 9 * std::sin(70 * t); })},
    };
    return forms;
}

void addTestFormRows()
{
    QTest::addColumn<QString>("name");
    for (const auto& [name, form] : testForms())
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
}

const Form& currentForm()
{
    return testForms().at(QTest::currentDataTag());
}

Form stroked(const Form& form, const std::vector<std::vector<FingerPlace>>& paths, Tool tool, int events,
             const ClaySettings& settings)
{
    Stroke stroke(form, tool, settings);
    const int fingers = static_cast<int>(paths.size());
    for (int finger = 0; finger < fingers; ++finger)
        stroke.hold(finger, paths[finger].front());
    for (size_t leg = 1; leg < paths.front().size(); ++leg) {
        for (int event = 1; event <= events; ++event) {
            const double t = static_cast<double>(event) / events;
            std::vector<FingerMove> moves;
            for (int finger = 0; finger < fingers; ++finger) {
                const FingerPlace from = paths[finger][leg - 1];
                const FingerPlace to = paths[finger][leg];
                moves.push_back({finger, {mix(from.across, to.across, t), mix(from.height, to.height, t)}});
            }
            stroke.move(moves);
        }
    }
    for (int finger = 0; finger < fingers; ++finger)
        stroke.lift(finger);
    return stroke.form();
}

std::vector<FingerPlace> shakyTrace(const Outline& guide, unsigned seed)
{
    std::mt19937 random(seed);
    const auto any = [&] { return random() * 0x1p-31 - 1; };
    const double tremor = (std::max(heightOf(guide), 2 * widestRadius(guide)) + 150) / 1080 * 15;
    const std::array phases{3 * any(), 3 * any()};
    const double side = seed % 4 < 2 ? 1 : -1;
    const double bias = tremor * any() / 2;
    std::vector<FingerPlace> path;
    double run = 0;
    for (size_t i = 0; i < guide.size(); ++i) {
        run += i > 0 ? length(guide[i] - guide[i - 1]) : 0;
        const double wander = 0.6 * std::sin(run / 5 + phases[0]) + 0.6 * std::sin(run / 13 + phases[1]) + 0.3 * any();
        path.push_back({side * (guide[i].radius + bias + tremor * wander),
                        guide[i].height + tremor * (0.5 * std::sin(run / 7 + phases[1]) + 0.3 * any())});
    }
    if (seed % 3 == 1)
        path = {path.begin() + 3, path.end() - 3};
    else if (seed % 3 == 2)
        path.push_back({path.back().across, path.back().height + 12});
    if (seed % 2 == 1)
        std::ranges::reverse(path);
    return path;
}

Form traced(const Form& form, const Outline& guide, std::span<const FingerPlace> path)
{
    Stroke stroke(form, Tool::Rib, {}, guide);
    stroke.hold(0, path.front());
    for (const FingerPlace place : path)
        stroke.move(std::array{FingerMove{0, place}});
    stroke.lift(0);
    return stroke.form();
}

double rippleOf(const Outline& made, const Outline& target)
{
    // Along the normal, since on a shoulder a wide gap in radius is a narrow one to the eye.
    std::vector<double> gaps;
    for (const Point point : made) {
        if (point.radius > ClaySettings{}.minRadius)
            gaps.push_back(std::copysign(length(point - nearestOn(target, point)),
                                         point.radius - radiusAt(bodyOf(target), point.height)));
    }
    double ripple = 0;
    for (size_t i = 3; i + 3 < gaps.size(); ++i)
        ripple += std::abs(gaps[i] - (gaps[i - 3] + gaps[i + 3]) / 2);
    return ripple / static_cast<double>(gaps.size());
}

double gapBetween(const Outline& a, const Outline& b)
{
    double gap = 0;
    for (size_t i = 0; i < a.size(); ++i)
        gap = std::max(gap, length(a[i] - b.at(i)));
    return gap;
}

} // namespace pottery
