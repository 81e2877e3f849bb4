#pragma once

#include "clay/ClaySettings.h"

#include <QVariantMap>

namespace pottery
{

/// One key of `settings.json`. They are described in docs/settings.md.
struct SettingRule {
    enum class Kind { Whole, Number, Turn, Flag, Choice, Text, Colour, Names, Server, Link, Hours };

    QString key;
    /// The staff page whose defaults it belongs to, and after a slash its tab, if each has defaults of its own.
    QString page;
    Kind kind = Kind::Text;
    QVariant usual;
    double least = 0;
    double most = 0;
    /// What one press changes it by.
    double step = 1;
    std::vector<std::string_view> choices;
};

const std::vector<SettingRule>& settingRules();
/// Null if there is none.
const SettingRule* settingRule(const QString& key);

/// The defaults of one page or tab, or of all.
QVariantMap usualSettings(const QString& page = {});
/// Whole sets of the clay page's values, by name.
QMap<QString, QVariantMap> clayPresets();

ClaySettings claySettingsOf(const QVariantMap& values);
QVariantMap valuesOf(const ClaySettings& clay);

} // namespace pottery
