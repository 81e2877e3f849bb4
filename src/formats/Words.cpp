#include "formats/Words.h"

namespace pottery
{

Words wordsFrom(const Field& field)
{
    constexpr size_t longest = 600;
    if (!field.isObject())
        return {{"en", field.text(longest)}};
    Words words{{"en", field["en"].text(longest)}};
    for (const std::string& language : field.keys())
        words[language] = field[language.c_str()].text(longest);
    return words;
}

Words wordsAt(const Field& parent, const char* key)
{
    return parent.has(key) ? wordsFrom(parent[key]) : Words{};
}

QString inLanguage(const Words& words, const QString& language)
{
    if (const auto own = words.find(language.toStdString()); own != words.end())
        return QString::fromStdString(own->second);
    return words.empty() ? QString() : QCoreApplication::translate("Content", words.at("en").c_str());
}

} // namespace pottery
