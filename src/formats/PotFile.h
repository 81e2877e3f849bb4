#pragma once

#include "clay/Pot.h"
#include "formats/Json.h"

namespace pottery
{

/// What a pot file may hold, in millimetres. It is far more than the wheel allows by default.
namespace potLimits
{

inline constexpr double leastHeight = 5;
inline constexpr double mostHeight = 1000;
inline constexpr double leastRadius = 0.5;
inline constexpr double mostRadius = 1000;
inline constexpr double leastWall = 0.5;
inline constexpr double mostWall = 50;
inline constexpr size_t mostPoints = 4000;
inline constexpr int mostMegabytes = 16;

} // namespace potLimits

/// The format is described in docs/file-formats.md.
nlohmann::ordered_json potDocument(const Pot& pot);
QByteArray potToJson(const Pot& pot);
Pot potFrom(const Field& root);
Pot potFromJson(const QString& text);

Pot readPot(const QString& path);
void writePot(const QString& path, const Pot& pot);
/// For a pot with keys added to it.
void writePotDocument(const QString& path, const nlohmann::ordered_json& document);

} // namespace pottery
