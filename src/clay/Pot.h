#pragma once

#include "clay/ClaySettings.h"
#include "clay/Handwork.h"
#include "clay/Wall.h"

#include <cstdint>

namespace pottery
{

/// Everything that is stored about a pot. Its mesh, maps and measures are functions of this.
struct Pot {
    Form form;
    ClayBody body = ClayBody::Earthenware;
    Decoration decoration;
    /// Nothing until it has been fired.
    std::optional<Atmosphere> firing;
    /// Decides the chance details of the surface.
    std::uint32_t seed = 0;
    Handwork handwork;

    friend bool operator==(const Pot&, const Pot&) = default;
};

enum class LumpSize { Small, Medium, Large };

Form startingCylinder(const ClaySettings& settings = {}, LumpSize size = LumpSize::Medium);

/// Lengths in millimetres and volumes in millilitres, as thrown.
struct Measures {
    double height = 0;
    double maxDiameter = 0;
    /// Where it is thinnest.
    double wall = 0;
    double capacity = 0;
    double clay = 0;
    double spareClay = 0;
};

Measures measure(const Form& form, const Section& section);

/// The share of its length that a pot loses from wet to fired.
double shrinkageOf(ClayBody body);

/// What so many millilitres of wet clay weigh once fired, in grams.
double firedWeight(double clay);

} // namespace pottery
