#include "formats/SettingRules.h"

#include "formats/OpeningHours.h"
#include "knead/Lump.h"

namespace pottery
{
namespace
{

using Kind = SettingRule::Kind;

template <class Number>
struct ClayKey {
    const char* key;
    Number ClaySettings::*member;
    double least;
    double most;
    double step;
};

constexpr std::array<ClayKey<int>, 3> clayCounts{{{"segments", &ClaySettings::segments, 8, 512, 8},
                                                  {"layers", &ClaySettings::layerCount, 10, 400, 5},
                                                  {"reach_layers", &ClaySettings::influenceLayers, 1, 400, 5}}};
constexpr std::array<ClayKey<double>, 10> clayMeasures{{{"layer_height_mm", &ClaySettings::layerHeight, 0.1, 40, 0.05},
                                                        {"radius_mm", &ClaySettings::radius, 2, 400, 5},
                                                        {"wall_mm", &ClaySettings::thickness, 1, 30, 0.5},
                                                        {"min_radius_mm", &ClaySettings::minRadius, 2, 200, 2},
                                                        {"max_radius_mm", &ClaySettings::maxRadius, 30, 400, 5},
                                                        {"min_height_mm", &ClaySettings::minHeight, 5, 400, 5},
                                                        {"max_height_mm", &ClaySettings::maxHeight, 50, 800, 10},
                                                        {"min_wall_mm", &ClaySettings::minWall, 1, 8, 0.5},
                                                        {"max_wall_mm", &ClaySettings::maxWall, 1, 30, 0.5},
                                                        {"touch_power", &ClaySettings::touchPower, 0.1, 4, 0.1}}};

std::vector<SettingRule> makeRules()
{
    const ClaySettings clay;
    const KneadSettings block;
    std::vector<SettingRule> rules{
        {"museum_name", "exhibit/museum", Kind::Text, QString()},
        {"logo", "exhibit/museum", Kind::Text, QString()},
        {"accent", "exhibit/museum", Kind::Colour, "#e3b778"},
        {"language", "exhibit/languages", Kind::Text, "en"},
        {"languages_off", "exhibit/languages", Kind::Names, QStringList()},
        {"traditions_off", "exhibit/traditions", Kind::Names, QStringList()},
        {"raw_colours", "exhibit/traditions", Kind::Flag, false},
        {"glazes_off", "exhibit/glazes", Kind::Names, QStringList()},
        {"pieces_off", "exhibit/pieces", Kind::Names, QStringList()},
        {"offer_kneading", "exhibit/steps", Kind::Flag, true},
        {"offer_handwork", "exhibit/steps", Kind::Flag, true},
        {"offer_glazing", "exhibit/steps", Kind::Flag, true},
        {"offer_decorating", "exhibit/steps", Kind::Flag, true},
        {"offer_keeping", "exhibit/steps", Kind::Flag, true},
        {"idle_seconds", "exhibit/steps", Kind::Whole, 60, 5, 900, 5},
        {"warning_seconds", "exhibit/steps", Kind::Whole, 20, 5, 120, 5},
        {.key = "quality",
         .page = "display/screen",
         .kind = Kind::Choice,
         .usual = "auto",
         .choices = {"auto", "light", "high"}},
        {"screen_inches", "display/screen", Kind::Number, 24.0, 13, 100, 1},
        {"rotation", "display/screen", Kind::Turn, 0},
        {"shelf_rotation", "display/screen", Kind::Turn, 0},
        {"sleep_when_closed", "display/hours", Kind::Flag, false},
        {"volume", "display/sound", Kind::Number, 0.6, 0, 1, 0.1},
        {"max_volume", "display/sound", Kind::Number, 1.0, 0, 1, 0.1},
        {"attract_sound", "display/sound", Kind::Flag, false},
        {"approval", "gallery", Kind::Flag, false},
        {"retention_days", "gallery", Kind::Whole, 0, 0, 36500},
        {"server", "sharing", Kind::Server, QString()},
        {"server_user", "sharing", Kind::Text, QString()},
        {"public_address", "sharing", Kind::Link, QString()},
        {"hub_address", "hub", Kind::Link, QString()},
        {"hub_may_refresh", "hub", Kind::Flag, true},
        {"hub_may_sleep", "hub", Kind::Flag, true},
        {"hub_may_restart", "hub", Kind::Flag, false},
        {"hub_may_shutdown", "hub", Kind::Flag, false},
        {.key = "clay",
         .page = "clay",
         .kind = Kind::Choice,
         .usual = "earthenware",
         .choices = {"porcelain", "stoneware", "earthenware"}},
        {.key = "slumping",
         .page = "clay",
         .kind = Kind::Choice,
         .usual = "offered",
         .choices = {"never", "offered", "always"}},
        {"block_stiffness", "clay", Kind::Number, block.stiffness, 5, 3000, 20},
        {"block_damping", "clay", Kind::Number, block.damping, 2, 100, 2},
        {"block_plasticity", "clay", Kind::Number, block.plasticity, 0, 1, 0.02},
    };
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday)
        rules.push_back({hoursKey(weekday), "display/hours", Kind::Hours, "09:00-18:00"});
    for (const auto& count : clayCounts)
        rules.push_back({count.key, "clay", Kind::Whole, clay.*count.member, count.least, count.most, count.step});
    for (const auto& size : clayMeasures)
        rules.push_back({size.key, "clay", Kind::Number, clay.*size.member, size.least, size.most, size.step});
    return rules;
}

} // namespace

const std::vector<SettingRule>& settingRules()
{
    static const std::vector<SettingRule> rules = makeRules();
    return rules;
}

const SettingRule* settingRule(const QString& key)
{
    const auto found = std::ranges::find(settingRules(), key, &SettingRule::key);
    return found == settingRules().end() ? nullptr : &*found;
}

QVariantMap usualSettings(const QString& page)
{
    QVariantMap values;
    for (const SettingRule& rule : settingRules()) {
        if (page.isEmpty() || rule.page == page || rule.page.startsWith(page + '/'))
            values[rule.key] = rule.usual;
    }
    return values;
}

QMap<QString, QVariantMap> clayPresets()
{
    const auto usualBut = [](const QVariantMap& changes) {
        QVariantMap values = usualSettings("clay");
        values.insert(changes);
        return values;
    };
    return {{"standard", usualBut({})},
            {"children", usualBut({{"reach_layers", 85},
                                   {"min_radius_mm", 18.0},
                                   {"max_wall_mm", 14.0},
                                   {"block_plasticity", 0.8},
                                   {"slumping", "never"}})},
            {"precise", usualBut({{"reach_layers", 35}, {"touch_power", 0.6}, {"segments", 128}})}};
}

ClaySettings claySettingsOf(const QVariantMap& values)
{
    ClaySettings clay;
    for (const auto& count : clayCounts)
        clay.*count.member = values[count.key].toInt();
    for (const auto& size : clayMeasures)
        clay.*size.member = values[size.key].toDouble();
    return clay;
}

QVariantMap valuesOf(const ClaySettings& clay)
{
    QVariantMap values;
    for (const auto& count : clayCounts)
        values[count.key] = clay.*count.member;
    for (const auto& size : clayMeasures)
        values[size.key] = clay.*size.member;
    return values;
}

} // namespace pottery
