#include "visit/StepFacts.h"

#include <QMetaEnum>

namespace pottery
{

StepFacts factsOf(VisitFlow::Step step)
{
    using enum VisitFlow::Step;
    switch (step) {
    case Attract:
        return {.leadsToGallery = true};
    case Knead:
        return {.name = "knead", .resumesAt = Knead, .progress = 0, .milestone = "knead", .leadsToGallery = true};
    case Pick:
        return {.resumesAt = Knead};
    case Centre:
        return {.resumesAt = Shape, .progress = 1};
    case Shape:
        return {.name = "shape", .resumesAt = Shape, .progress = 1, .milestone = "shape", .canStartAgain = true};
    case Handwork:
        return {.name = "handwork", .resumesAt = Handwork, .progress = 1, .canStartAgain = true};
    case Glaze:
        return {.name = "glaze", .resumesAt = Glaze, .progress = 2, .milestone = "glaze", .canStartAgain = true};
    case Kiln:
        return {.name = "kiln", .resumesAt = Kiln, .progress = 3, .canStartAgain = true};
    case Firing:
        return {.resumesAt = Admire, .progress = 3};
    case Admire:
        return {.name = "admire", .resumesAt = Admire, .progress = 4, .milestone = "fire", .canStartAgain = true};
    case Saving:
        return {.resumesAt = Admire, .progress = 4};
    case Kept:
        return {.progress = 4, .milestone = "keep", .leadsToGallery = true};
    case None:
    case Gallery:
    case View:
        break;
    }
    return {};
}

std::optional<VisitFlow::Step> stepNamed(const QString& name)
{
    for (int value = 0; value < QMetaEnum::fromType<VisitFlow::Step>().keyCount() && !name.isEmpty(); ++value) {
        if (const auto step = static_cast<VisitFlow::Step>(value); name == factsOf(step).name)
            return step;
    }
    return std::nullopt;
}

} // namespace pottery
