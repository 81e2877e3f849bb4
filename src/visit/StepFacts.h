#pragma once

#include "visit/VisitFlow.h"

namespace pottery
{

/// What is true of a step whatever the settings are.
struct StepFacts {
    /// In `--start` and in a draft.
    const char* name = "";
    /// Where a crash comes back to. None if the pot on the stage is not a draft.
    VisitFlow::Step resumesAt = VisitFlow::Step::None;
    int progress = -1;
    /// What the counts call it.
    const char* milestone = "";
    bool canStartAgain = false;
    bool leadsToGallery = false;
};

StepFacts factsOf(VisitFlow::Step step);
std::optional<VisitFlow::Step> stepNamed(const QString& name);

} // namespace pottery
