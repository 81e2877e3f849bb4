#include "kiosk/Languages.h"

#include <QCoreApplication>
#include <QQmlEngine>

namespace pottery
{
namespace
{

struct Language {
    const char* code;
    const char* name;
};

constexpr std::array<Language, 2> languages{{{"en", "English"}, {"zh_CN", "简体中文"}}};

} // namespace

QStringList Languages::codes()
{
    QStringList codes;
    for (const Language& language : languages)
        codes.append(language.code);
    return codes;
}

QString Languages::nameOf(const QString& code)
{
    const qsizetype index = codes().indexOf(code);
    return index < 0 ? code : languages.at(index).name;
}

QString Languages::after(const QString& code)
{
    return codes().at((codes().indexOf(code) + 1) % codes().size());
}

void Languages::setCurrent(const QString& code)
{
    if (code == m_current || !codes().contains(code))
        return;
    m_current = code;
    QCoreApplication::removeTranslator(&m_translator);
    if (m_translator.load(":/translations/pottery_" + code + ".qm")) // the source is in English, which has no file
        QCoreApplication::installTranslator(&m_translator);
    QLocale::setDefault(QLocale(code));
    if (QQmlEngine* engine = qmlEngine(this))
        engine->retranslate();
    emit currentChanged();
}

} // namespace pottery
