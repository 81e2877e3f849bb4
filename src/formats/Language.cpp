#include "formats/Language.h"

#include <QDir>

namespace pottery
{

Language languageOf(const QString& code)
{
    const auto* found = std::ranges::find_if(shippedLanguages, [&](const Language& each) { return code == each.code; });
    return found != shippedLanguages.end() ? *found : Language{};
}

QStringList languageCodes(const QString& folder)
{
    QStringList codes;
    for (const Language& language : shippedLanguages)
        codes.append(language.code);
    if (!folder.isEmpty()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"pottery_*.qm"}))
            codes.append(file.baseName().section('_', 1));
    }
    codes.removeDuplicates();
    return codes;
}

QString knownLanguage(const QString& folder, QString code)
{
    const QStringList codes = languageCodes(folder);
    code.replace('-', '_');
    const auto found = std::ranges::find_if(
        codes, [&](const QString& known) { return known.compare(code, Qt::CaseInsensitive) == 0; });
    return found != codes.end() ? *found : QString();
}

bool loadTranslation(QTranslator& translator, const QString& folder, const QString& code)
{
    // Given a name that is not there, `load` would shorten it, and take pottery_zh.qm for pottery_zh_TW.qm.
    const QString path = folder + "/pottery_" + code + ".qm";
    return QFile::exists(path) && translator.load(path);
}

} // namespace pottery
