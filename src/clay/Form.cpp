#include "clay/Form.h"

#include "clay/Rim.h"
#include "clay/Wall.h"

namespace pottery
{

std::vector<double> Form::walls() const
{
    std::vector<double> result(outline.size());
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = wallAt(i);
    if (lip == Lip::Tapered && turnedRim.empty())
        shapeEnd(outline, lip, result);
    return result;
}

Outline Form::fullOutline() const
{
    Outline full = outline;
    for (const Point offset : turnedRim)
        full.push_back(outline.back() + offset);
    return full;
}

Section Form::section() const
{
    return sectionOf(*this);
}

Form formOf(const Outline& full, double wall, Lip lip)
{
    const std::span<const Point> body = bodyOf(full);
    Form form{.outline = {body.begin(), body.end()}, .turnedRim = turnedRimOf(full), .lip = lip};
    fitTurnedRim(form);
    form.wall = std::min(wall, thickestWall(form.outline));
    form.lump = form.section().clayVolume();
    return form;
}

} // namespace pottery
