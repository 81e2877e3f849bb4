#pragma once

#include "clay/Outline.h"
#include "formats/Files.h"

#include <optional>

namespace pottery
{

inline constexpr size_t mostOutlineRows = 50'000;
inline constexpr int mostOutlineMegabytes = 4;

/// The outline in a spreadsheet's CSV, as docs/file-formats.md describes it, at whatever size the file has it.
Outline outlineFromCsv(const QString& text);

Outline readOutline(const QString& path);

/// A drawn outline made fit for a pot: scaled to `height` if given, and in layers fine enough to shape.
/// Refuses one that a pot file could not hold.
Outline potOutline(Outline drawn, std::optional<double> height);

} // namespace pottery
