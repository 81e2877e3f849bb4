#pragma once

#include "formats/Message.h"
#include "formats/SettingRules.h"

namespace pottery
{

inline constexpr int mostSettingsMegabytes = 1;

struct SettingsReading {
    /// Every setting, with a value that can be used.
    QVariantMap values;
    /// A line for each that the text had wrong.
    Messages problems;
};

/// Throws a FileError only if the text is not a JSON object at all.
SettingsReading settingsFromJson(const QString& text);

/// `text`, which must be readable, with these values in it. All else in it stays, and missing keys are filled in.
QString withSettings(const QString& text, const QVariantMap& changes);

} // namespace pottery
