#include "kiosk/Languages.h"

#include "storage/DataFolder.h"

#include <QCoreApplication>
#include <QQmlEngine>

namespace pottery
{
namespace
{

struct Language {
    const char* code = "";
    const char* name = "";
    const char* sans = "Noto Sans";
    const char* serif = "Noto Serif";
};

constexpr std::array<Language, 10> shipped{{{"en", "English"},
                                            {"zh_CN", "简体中文", "Noto Sans CJK SC", "Noto Serif CJK SC"},
                                            {"zh_TW", "繁體中文", "Noto Sans CJK TC", "Noto Serif CJK TC"},
                                            {"ja", "日本語", "Noto Sans CJK JP", "Noto Serif CJK JP"},
                                            {"ko", "한국어", "Noto Sans CJK KR", "Noto Serif CJK KR"},
                                            {"fr", "Français"},
                                            {"de", "Deutsch"},
                                            {"es", "Español"},
                                            {"ru", "Русский"},
                                            {"ar", "العربية", "Noto Sans Arabic UI", "Noto Naskh Arabic UI"}}};

Language languageOf(const QString& code)
{
    const auto* found = std::ranges::find_if(shipped, [&](const Language& each) { return code == each.code; });
    return found != shipped.end() ? *found : Language{};
}

} // namespace

QStringList Languages::codesWith(const QString& dataFolder)
{
    QStringList codes;
    for (const Language& language : shipped)
        codes.append(language.code);
    if (!dataFolder.isEmpty()) {
        for (const QFileInfo& file : QDir(DataFolder(dataFolder).translationsPath()).entryInfoList({"pottery_*.qm"}))
            codes.append(file.baseName().section('_', 1));
    }
    codes.removeDuplicates();
    return codes;
}

QString Languages::nameOf(const QString& code)
{
    if (QString name = languageOf(code).name; !name.isEmpty())
        return name;
    const QString native = QLocale(code).nativeLanguageName();
    return native.isEmpty() ? code : native.left(1).toUpper() + native.mid(1);
}

QString Languages::sansOf(const QString& code)
{
    return languageOf(code).sans;
}

QString Languages::serifOf(const QString& code)
{
    return languageOf(code).serif;
}

QStringList Languages::missingFonts(const QStringList& installed)
{
    QStringList problems;
    for (const Language& language : shipped) {
        for (const char* family : {language.sans, language.serif}) {
            if (!installed.contains(family))
                problems.append(tr("The font %1 is missing, so %2 may look wrong.").arg(family, language.name));
        }
    }
    return problems;
}

void Languages::reload()
{
    setCurrent(std::exchange(m_current, {}));
    emit codesChanged();
}

void Languages::setCurrent(const QString& code)
{
    if (code == m_current || !codes().contains(code))
        return;
    m_current = code;
    const auto install = [&](QTranslator& translator, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        // Given a name that is not there, `load` would shorten it, and take pottery_zh.qm for pottery_zh_TW.qm.
        if (const QString path = folder + "/pottery_" + code + ".qm"; QFile::exists(path) && translator.load(path))
            QCoreApplication::installTranslator(&translator);
    };
    install(m_shipped, ":/translations");
    install(m_own, DataFolder(m_dataFolder).translationsPath());
    QLocale::setDefault(QLocale(code));
    if (QQmlEngine* engine = qmlEngine(this))
        engine->retranslate();
    emit currentChanged();
}

} // namespace pottery
