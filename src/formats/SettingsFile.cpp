#include "formats/SettingsFile.h"

#include "formats/Address.h"
#include "formats/Json.h"
#include "formats/OpeningHours.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

using Kind = SettingRule::Kind;

struct SettingsFile {
    DECLARE_MESSAGES(SettingsFile)
};

QString textOf(const Field& field)
{
    constexpr size_t longest = 300;
    QString text = QString::fromStdString(field.text(longest)).simplified();
    if (text.contains(QChar::ReplacementCharacter))
        field.refuse(Field::notUtf8());
    return text;
}

/// What `read` accepts.
template <class Read>
QString checkedText(const Field& field, Read read, bool mayBeEmpty = true)
{
    QString text = textOf(field);
    try {
        if (!text.isEmpty() || !mayBeEmpty)
            read(text);
    } catch (const FileError& error) {
        field.refuse(error.message());
    }
    return text;
}

QVariant valueFrom(const Field& field, const SettingRule& rule)
{
    constexpr size_t mostNames = 5000;
    static const QRegularExpression colour("^#?([0-9a-f]{6})$");
    switch (rule.kind) {
    case Kind::Whole:
        return static_cast<int>(field.integer(static_cast<qint64>(rule.least), static_cast<qint64>(rule.most)));
    case Kind::Number:
        return field.number(rule.least, rule.most);
    case Kind::Turn:
        if (const qint64 degrees = field.integer(0, 270); degrees % 90 == 0)
            return static_cast<int>(degrees);
        field.refuse(Field::tr("must be one of: %1").arg("0, 90, 180, 270"));
    case Kind::Flag:
        return field.flag();
    case Kind::Choice:
        return QString::fromStdString(std::string(rule.choices.at(field.choice(rule.choices))));
    case Kind::Colour:
        if (const auto match = colour.match(textOf(field).toLower()); match.hasMatch())
            return QString('#' + match.captured(1));
        field.refuse(SettingsFile::tr("must be a colour such as %1").arg(rule.usual.toString()));
    case Kind::Names: {
        QStringList names;
        for (const Field& name : field.list(0, mostNames))
            names.append(textOf(name).toLower());
        return names;
    }
    case Kind::Server:
        return checkedText(field, addressFrom);
    case Kind::Link:
        return checkedText(field, webAddressFrom);
    case Kind::Hours:
        return DayHours::from(checkedText(field, DayHours::from, false)).text();
    case Kind::Text:
        break;
    }
    return textOf(field);
}

nlohmann::ordered_json jsonOf(const QVariant& value, Kind kind)
{
    if (kind == Kind::Flag)
        return value.toBool();
    if (kind == Kind::Whole || kind == Kind::Turn)
        return value.toInt();
    if (kind == Kind::Number)
        return value.toDouble();
    if (kind != Kind::Names)
        return value.toString().toStdString();
    auto names = nlohmann::ordered_json::array();
    for (const QString& name : value.toStringList())
        names.push_back(name.toStdString());
    return names;
}

/// Version 0.1.0 knew no slumping. A museum that chose its preset for young children must not be given it.
bool isFirstChildrensPreset(const QVariantMap& values)
{
    const QVariantMap preset = clayPresets().value("children");
    return std::ranges::all_of(std::array{"reach_layers", "min_radius_mm", "max_wall_mm"},
                               [&](const char* key) { return values[key] == preset[key]; });
}

/// Keys may be typed in any letter case.
QMultiMap<QString, std::string> spellingsIn(const Field& root)
{
    QMultiMap<QString, std::string> spellings;
    for (const std::string& key : root.keys())
        spellings.insert(QString::fromStdString(key).trimmed().toLower(), key);
    return spellings;
}

} // namespace

SettingsReading settingsFromJson(const QString& text)
{
    constexpr size_t mostKeys = 2000;
    const Field root = Field::parse(text);
    if (!root.isObject() || root.keys().size() > mostKeys)
        throw FileError(SettingsFile::tr("must be a JSON object of at most %1 keys").arg(mostKeys));
    const auto spellings = spellingsIn(root);
    SettingsReading reading{usualSettings(), {}};
    for (const SettingRule& rule : settingRules()) {
        const std::string key = spellings.value(rule.key, rule.key.toStdString());
        try {
            if (spellings.count(rule.key) > 1)
                throw FileError(SettingsFile::tr("%1 is given twice").arg(rule.key));
            if (root.has(key.c_str()))
                reading.values[rule.key] = valueFrom(root[key.c_str()], rule);
        } catch (const FileError& error) {
            reading.problems.append(SettingsFile::tr("%1. Its default is used").arg(error.message()));
        }
    }
    if (!spellings.contains("slumping") && isFirstChildrensPreset(reading.values))
        reading.values["slumping"] = "never";
    const QVariantMap fitting = valuesOf(sensible(claySettingsOf(reading.values)));
    for (auto each = fitting.begin(); each != fitting.end(); ++each) {
        if (std::exchange(reading.values[each.key()], each.value()) != each.value()) {
            reading.problems.append(SettingsFile::tr("%1 does not fit the other clay settings, so %2 is used")
                                        .arg(each.key())
                                        .arg(each.value().toDouble()));
        }
    }
    return reading;
}

QString withSettings(const QString& text, const QVariantMap& changes)
{
    const auto spellings = spellingsIn(Field::parse(text));
    auto root = nlohmann::ordered_json::parse(text.toStdString(), nullptr, true, /*ignore_comments=*/true);
    for (const SettingRule& rule : settingRules()) {
        if (!changes.contains(rule.key) && spellings.contains(rule.key))
            continue;
        for (const std::string& spelling : spellings.values(rule.key)) {
            if (spelling != rule.key.toStdString())
                root.erase(spelling);
        }
        root[rule.key.toStdString()] = jsonOf(changes.value(rule.key, rule.usual), rule.kind);
    }
    return QString::fromStdString(root.dump(2) + '\n');
}

} // namespace pottery
