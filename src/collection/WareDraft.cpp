#include "collection/WareDraft.h"

#include "formats/GlazeFile.h"
#include "formats/JsonText.h"

namespace pottery
{
namespace
{

constexpr std::array colourKeys{"colour", "thin", "pooled", "foot"};
constexpr std::array qualityKeys{"gloss", "opacity", "flow", "clouds"};
constexpr std::array patternKeys{"splashes", "streaks", "borders", "face", "lid", "parts"};

} // namespace

WareDraft::WareDraft(const Glaze& base) : m_keys(nlohmann::json::parse(base.source))
{
    dropNulls(m_keys);
    if (base.opacity == 0) // bare clay has no colour of its own
        m_keys["colour"] = "#c8b8a0";
}

Glaze WareDraft::glaze() const
{
    return glazeFrom(Field::parse(file("draft", {{"name", ""}})));
}

QByteArray WareDraft::file(const QString& id, const nlohmann::json& label) const
{
    nlohmann::json keys = m_keys;
    keys["id"] = id.toStdString();
    keys["order"] = order;
    keys["label"] = label;
    for (const char* key : patternKeys) {
        if (!keepsPattern)
            keys.erase(key);
    }
    return QByteArray::fromStdString(keys.dump(2) + '\n');
}

bool WareDraft::hasPattern() const
{
    return std::ranges::any_of(patternKeys, [&](const char* key) { return m_keys.contains(key); });
}

QColor WareDraft::colour(Colour which) const
{
    const Glaze now = glaze();
    const Rgb fired = std::array{now.colour, now.thin, now.pooled, now.foot}
                          .at(static_cast<size_t>(which))
                          .in(now.atmospheres.front());
    return QColor::fromRgbF(fired.red, fired.green, fired.blue);
}

void WareDraft::setColour(Colour which, QColor colour)
{
    const auto set = [&](const char* key, QColor to) { m_keys[key] = to.name().toStdString(); };
    if (which == Colour::Glaze) {
        set("thin", QColor::fromHslF(colour.hslHueF(), 0.8F * colour.hslSaturationF(),
                                     std::min(1.F, colour.lightnessF() + 0.12F)));
        set("pooled", colour.darker(140));
        set("raw",
            QColor::fromHslF(colour.hslHueF(), 0.15F * colour.hslSaturationF(), 0.45F + 0.4F * colour.lightnessF()));
        if (quality(Quality::Opacity) == 0)
            setQuality(Quality::Opacity, 0.8);
    }
    set(colourKeys.at(static_cast<size_t>(which)), colour);
}

void WareDraft::takeColours(const Palette& palette)
{
    setColour(Colour::Glaze, palette[1]);
    setColour(Colour::Thin, palette[2]);
    setColour(Colour::Pooled, palette[0]);
    setQuality(Quality::Opacity, std::max(0.9, quality(Quality::Opacity))); // the photograph has the clay in it already
    keepsPattern = false;
}

double WareDraft::quality(Quality which) const
{
    const Glaze now = glaze();
    return std::array{now.gloss,
                      now.opacity,
                      now.flow,
                      now.clouds,
                      now.crackle.empty() ? 0 : now.crackle[0].strength,
                      now.spots.empty() ? 0 : now.spots[0].strength}
        .at(static_cast<size_t>(which));
}

void WareDraft::setQuality(Quality which, double share)
{
    share = std::round(100 * std::clamp(share, 0.0, 1.0)) / 100;
    if (which < Quality::Crackle) {
        m_keys[qualityKeys.at(static_cast<size_t>(which))] = share;
        return;
    }
    const char* key = which == Quality::Crackle ? "crackle" : "spots";
    if (m_keys[key].empty())
        m_keys[key].push_back(which == Quality::Crackle
                                  ? nlohmann::json{{"size_mm", 22}, {"colour", "#3a3026"}}
                                  : nlohmann::json{{"size_mm", 1.2}, {"spacing_mm", 6}, {"colour", "#3a2a1c"}});
    for (nlohmann::json& layer : m_keys[key]) {
        layer["strength"] = share;
        layer.erase("chance");
    }
    if (share == 0)
        m_keys.erase(key);
}

} // namespace pottery
