#include "formats/Json.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

/// The parser has no depth limit, and its callback interface takes quadratic time on a long list of objects.
bool nestsDeeperThan(std::string_view json, int deepest)
{
    int depth = 0;
    bool inString = false;
    for (size_t i = 0; i < json.size() && depth <= deepest; ++i) {
        const char c = json[i];
        if (c == '"')
            inString = !inString;
        else if (inString)
            i += c == '\\' ? 1 : 0;
        else if (c == '[' || c == '{')
            ++depth;
        else if (c == ']' || c == '}')
            --depth;
    }
    return depth > deepest;
}

} // namespace

Field::Field(std::shared_ptr<const nlohmann::json> value, QString path)
    : m_value(std::move(value)), m_path(std::move(path))
{
}

Field Field::parse(const QString& text)
{
    const std::string json = text.toStdString();
    if (text.trimmed().isEmpty())
        throw FileError(tr("is empty"));
    if (nestsDeeperThan(json, deepestNesting))
        throw FileError(tr("is nested deeper than the limit of %1 levels").arg(deepestNesting));
    try {
        return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(json)), {}};
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > json.size())
            throw FileError(tr("is cut short"));
        const auto line = 1 + std::ranges::count(std::string_view(json).substr(0, error.byte - 1), '\n');
        throw FileError(tr("is not valid JSON (line %1)").arg(line));
    } catch (const nlohmann::json::out_of_range&) {
        throw FileError(tr("holds a number that is too large to read"));
    }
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
    return m_value->contains(key) && !m_value->at(key).is_null();
}

Field Field::operator[](const char* key) const
{
    const QString path = (m_path.isEmpty() ? m_path : m_path + '.') + excerpt(key);
    if (!has(key))
        throw FileError(tr("%1 is missing").arg(path));
    return {{m_value, &m_value->at(key)}, path};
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
    return {{m_value, &m_value->at(index)}, m_path + '[' + QString::number(index) + ']'};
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

void Field::refuse(const QString& cause) const
{
    throw FileError(m_path + ' ' + cause);
}

} // namespace pottery
