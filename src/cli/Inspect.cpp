#include "cli/Command.h"
#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

#include "formats/FormJson.h"
#include <iomanip>
#include <iostream>

namespace pottery
{
namespace
{

struct Figure {
    const char* key;
    const char* name;
    const char* unit;
    double value;
};

void inspect(const QCommandLineParser& line)
{
    const Pot pot = readPot(line.positionalArguments().front());
    const Measures measures = measure(pot.form, pot.form.section());
    const std::vector<Figure> figures{{"height_mm", "Height", "mm", measures.height},
                                      {"max_diameter_mm", "Widest", "mm", measures.maxDiameter},
                                      {"min_wall_mm", "Wall", "mm", measures.wall},
                                      {"max_wall_mm", "Thickest", "mm", std::ranges::max(pot.form.walls())},
                                      {"capacity_ml", "Holds", "ml", measures.capacity},
                                      {"clay_ml", "Clay", "ml", measures.clay},
                                      {"spare_clay_ml", "Spare clay", "ml", measures.spareClay},
                                      {"shrinkage_percent", "Shrinks by", "%", 100 * shrinkageOf(pot.body)},
                                      {"fired_weight_g", "Fired", "g", firedWeight(measures.clay)}};
    if (!line.isSet("json")) {
        for (const Figure& figure : figures) {
            std::cout << std::left << std::setw(12) << figure.name << std::fixed << std::setprecision(1) << figure.value
                      << ' ' << figure.unit << '\n';
        }
        return;
    }

    nlohmann::ordered_json report;
    for (const Figure& figure : figures)
        report[figure.key] = figure.value;
    report["glaze"] = pot.decoration.glaze.id;
    report["atmosphere"] = nullptr;
    if (pot.firing)
        report["atmosphere"] = atmosphereNames.at(static_cast<size_t>(*pot.firing));
    report["lip"] = lipNames.at(static_cast<size_t>(pot.form.lip));
    report["seed"] = pot.seed;
    for (const Point point : pot.form.fullOutline())
        report["outline"].push_back({point.height, point.radius});
    std::cout << report << '\n';
}

} // namespace

Command inspectCommand()
{
    return {"inspect",
            "Print a pot's measures, as thrown.",
            {"POT.json"},
            {{"json", "Print JSON, with the outline."}},
            inspect};
}

} // namespace pottery
