#include "formats/Json.h"
#include "formats/JsonText.h"

#include <QLocale>
#include <QStringList>
#include <nlohmann/json.hpp>

namespace pottery
{
Field::Field(std::shared_ptr<const nlohmann::json> value, QString path, std::shared_ptr<Asked> asked)
    : m_value(std::move(value)), m_path(std::move(path)), m_asked(std::move(asked))
{
}

Field Field::parse(const QString& text)
{
    return {std::make_shared<const nlohmann::json>(documentOf(text, deepestNesting)), {}, nullptr};
}

Field Field::parseContent(const QString& text)
{
    constexpr int levelsAboveAGlaze = 2; // in a pot file, which holds a copy of it
    if (text.contains(QChar::ReplacementCharacter))
        throw FileError(notUtf8());
    nlohmann::json document = documentOf(text, deepestNesting - levelsAboveAGlaze);
    tidyKeys(document);
    return {std::make_shared<const nlohmann::json>(std::move(document)), {}, std::make_shared<Asked>()};
}

Message Field::notUtf8()
{
    return tr("has letters that cannot be read. Save the file as UTF-8");
}

QStringList Field::unaskedKeys() const
{
    QStringList paths;
    for (size_t i = 0; m_value->is_array() && i < m_value->size(); ++i)
        paths += itemAt(i).unaskedKeys();
    if (!isObject() || !m_asked)
        return paths;
    for (const auto& item : m_value->items()) {
        const Field inner({m_value, &item.value()}, pathOf(item.key().c_str()), m_asked);
        // All of a text's languages are asked for, so these are told by their form. Chinese needs its region.
        const QString key = QString::fromStdString(item.key());
        const bool isNoLanguage = m_value->contains("en") && (key == "zh" || QLocale(key).language() == QLocale::C);
        paths += m_asked->contains(&item.value()) && !isNoLanguage ? inner.unaskedKeys() : QStringList{inner.m_path};
    }
    return paths;
}

void Field::remarkOnUnknownKeys(const QString& file, Messages* remarks) const
{
    constexpr int mostNamed = 10;
    if (const QStringList unknown = unaskedKeys(); remarks != nullptr && !unknown.isEmpty()) {
        remarks->append(file + ": " +
                        tr("has keys that are not known, and so are not used: %1. Check their spelling")
                            .arg(unknown.mid(0, mostNamed).join(", ")));
    }
}

QString Field::pathOf(const char* key) const
{
    return (m_path.isEmpty() ? m_path : m_path + '.') + excerpt(key);
}

void Field::checkVersion(int newest) const
{
    if (const qint64 version = (*this)["version"].integer(1, std::numeric_limits<int>::max()); version > newest) {
        throw FileError(tr("is from a newer version of this program (format %1; this one reads up to %2)")
                            .arg(version)
                            .arg(newest));
    }
}

bool Field::has(const char* key) const
{
    if (!m_value->contains(key))
        return false;
    if (m_asked)
        m_asked->insert(&m_value->at(key));
    return !m_value->at(key).is_null();
}

Field Field::operator[](const char* key) const
{
    if (!has(key))
        throw FileError(tr("%1 is missing").arg(pathOf(key)));
    return {{m_value, &m_value->at(key)}, pathOf(key), m_asked};
}

std::vector<Field> Field::list(size_t fewest, size_t most) const
{
    if (!m_value->is_array() || m_value->size() < fewest || m_value->size() > most) {
        refuse(fewest == most ? tr("must be a list of %1 items").arg(most)
                              : tr("must be a list of %1 to %2 items").arg(fewest).arg(most));
    }
    std::vector<Field> items;
    items.reserve(m_value->size());
    while (items.size() < m_value->size())
        items.push_back(itemAt(items.size()));
    return items;
}

std::vector<int> Field::integers(size_t most, int largest) const
{
    if (!m_value->is_array() || m_value->size() > most)
        refuse(tr("must be a list of %1 to %2 items").arg(0).arg(most));
    std::vector<int> numbers;
    for (const nlohmann::json& item : *m_value) {
        const bool isPlain = item.is_number_unsigned() && item.get<std::uint64_t>() <= static_cast<unsigned>(largest);
        numbers.push_back(static_cast<int>(isPlain ? item.get<qint64>() : itemAt(numbers.size()).integer(0, largest)));
    }
    return numbers;
}

Field Field::itemAt(size_t index) const
{
    return {{m_value, &m_value->at(index)}, m_path + '[' + QString::number(index) + ']', m_asked};
}

std::vector<std::string> Field::keys() const
{
    std::vector<std::string> keys;
    for (const auto& item : m_value->items())
        keys.push_back(item.key());
    return keys;
}

bool Field::isObject() const
{
    return m_value->is_object();
}

bool Field::isText() const
{
    return m_value->is_string();
}

std::string Field::json() const
{
    return m_value->dump();
}

double Field::number(double least, double most) const
{
    if (!m_value->is_number() || m_value->get<double>() < least || m_value->get<double>() > most)
        refuse(tr("must be a number from %1 to %2").arg(least).arg(most));
    return m_value->get<double>();
}

qint64 Field::integer(qint64 least, qint64 most) const
{
    const double value = m_value->is_number() ? m_value->get<double>() : 0.5;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuse(tr("must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<qint64>(value);
}

bool Field::flag() const
{
    if (!m_value->is_boolean())
        refuse(tr("must be one of: %1").arg("true, false"));
    return m_value->get<bool>();
}

bool Field::is(std::string_view text) const
{
    return m_value->is_string() && m_value->get_ref<const std::string&>() == text;
}

std::string Field::text(size_t longest) const
{
    if (!m_value->is_string() || m_value->get_ref<const std::string&>().size() > longest)
        refuse(tr("must be text of at most %1 bytes").arg(longest));
    return m_value->get<std::string>();
}

size_t Field::choice(std::span<const std::string_view> names) const
{
    const QString given =
        isText() ? QString::fromStdString(m_value->get<std::string>()).trimmed().toLower() : QString();
    QStringList listed;
    for (const std::string_view name : names) {
        listed.append(QString::fromStdString(std::string(name)));
        if (listed.last() == given)
            return listed.size() - 1;
    }
    refuse(tr("must be one of: %1").arg(listed.join(", ")));
}

void Field::refuse(const Message& cause) const
{
    throw FileError(m_path + ' ' + cause);
}

} // namespace pottery
