#include "support/Pots.h"

#include <QTest>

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
    return stroke.form();
}

double gapBetween(const Outline& a, const Outline& b)
{
    double gap = 0;
    for (size_t i = 0; i < a.size(); ++i)
        gap = std::max(gap, length(a[i] - b.at(i)));
    return gap;
}

} // namespace pottery
