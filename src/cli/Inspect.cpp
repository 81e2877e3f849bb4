#include "cli/Command.h"
#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

#include "formats/FormJson.h"
#include "handwork/WholeMeasures.h"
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
    const WholeMeasures whole = measureWhole(pot, pot.form.section());
    std::vector<std::string_view> parts;
    std::ranges::transform(pot.handwork.additions, std::back_inserter(parts), nameOf);
    const std::vector<Figure> figures{{"height_mm", "Height", "mm", measures.height},
                                      {"max_diameter_mm", "Widest", "mm", measures.maxDiameter},
                                      {"whole_height_mm", "In all", "mm high", whole.height},
                                      {"whole_width_mm", "", "mm wide", whole.width},
                                      {"min_wall_mm", "Wall", "mm", measures.wall},
                                      {"max_wall_mm", "Thickest", "mm", std::ranges::max(pot.form.walls())},
                                      {"capacity_ml", "Holds", "ml", whole.capacity},
                                      {"clay_ml", "Clay", "ml", whole.clay},
                                      {"spare_clay_ml", "Spare clay", "ml", measures.spareClay},
                                      {"shrinkage_percent", "Shrinks by", "%", 100 * shrinkageOf(pot.body)},
                                      {"fired_weight_g", "Fired", "g", firedWeight(whole.clay)}};
    if (!line.isSet("json")) {
        for (const Figure& figure : figures) {
            std::cout << std::left << std::setw(12) << figure.name << std::fixed << std::setprecision(1) << figure.value
                      << ' ' << figure.unit << '\n';
        }
        for (const std::string_view part : parts)
            std::cout << std::setw(12) << "Part" << part << '\n';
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
    report["parts"] = parts;
    report["cuts"] = pot.handwork.cuts.size();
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
