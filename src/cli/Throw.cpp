#include "clay/Likeness.h"
#include "clay/Planner.h"
#include "cli/Command.h"
#include "formats/PieceFile.h"
#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace pottery
{
namespace
{

void throwPot(const QCommandLineParser& line)
{
    constexpr std::array lumpNames{"small", "medium", "large"};
    constexpr std::array toolNames{"hand", "fingertip", "edge", "sponge", "rib", "pull", "rim", "trim"};
    if (!line.isSet("outline") || !line.isSet("output"))
        throw UsageError("throw needs --outline and -o");
    const auto height = numberOption(line, "height", potLimits::leastHeight, potLimits::mostHeight);
    const FittedOutline target = readFittedOutline(line.value("outline"), height);
    const Thrown thrown = throwToward(target.outline);
    writePot(line.value("output"), {.form = thrown.form});

    auto plan = nlohmann::ordered_json::array();
    for (const Gesture& gesture : thrown.gestures) {
        auto path = nlohmann::ordered_json::array();
        for (const FingerPlace place : gesture.path)
            path.push_back({place.height, place.across});
        plan.push_back({{"tool", toolNames.at(static_cast<size_t>(gesture.tool))},
                        {"from", path.front()},
                        {"to", path.back()},
                        {"path", path}});
    }
    std::cout << nlohmann::ordered_json{{"strokes", thrown.gestures.size()},
                                        {"overlap", overlap(thrown.form.fullOutline(), target.outline)},
                                        {"scale", target.scale},
                                        {"lump", lumpNames.at(static_cast<size_t>(thrown.lump))},
                                        {"plan", plan}}
              << '\n';
}

} // namespace

Command throwCommand()
{
    return {"throw",
            "Shape the starting cylinder toward an outline, by finger strokes alone.",
            {},
            {outlineOption(), heightOption(), outputOption()},
            throwPot};
}

} // namespace pottery
