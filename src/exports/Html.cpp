#include "exports/Html.h"

#include "formats/Files.h"
#include "formats/Language.h"
#include "glaze/Encoded.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace pottery
{
namespace
{

/// In one pass, so that a text which looks like a blank stays text.
QString filled(const QString& form, const QMap<QString, QString>& markup)
{
    static const QRegularExpression blank(R"(\{\{(\w+)\}\})");
    QString page;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        page += form.sliced(done, match.capturedStart() - done) + markup.value(match.captured(1));
        done = match.capturedEnd();
    }
    return page + form.sliced(done);
}

} // namespace

QString element(const QString& tag, const QString& text, const QString& attributes)
{
    return text.isEmpty() ? QString() : QString("<%1%2>%3</%1>").arg(tag, attributes, text.toHtmlEscaped());
}

QByteArray webPage(const QString& name, const PotLabel& label, QMap<QString, QString> texts,
                   const QMap<QString, QString>& markup)
{
    texts.insert({{"language", QString(label.language).replace('_', '-')},
                  {"direction", QLocale(label.language).textDirection() == Qt::RightToLeft ? "rtl" : "ltr"},
                  {"title", label.museum.isEmpty() ? label.name : label.name + " · " + label.museum}});
    QMap<QString, QString> blanks = markup;
    for (const QString& key : texts.keys())
        blanks[key] = texts[key].toHtmlEscaped();
    blanks["style"] = QString(":root { --accent: %1; }\n").arg(label.accent.name()) + readText(":/web/page.css", 1);
    blanks["script"] = readText(":/web/" + name + ".js", 1);
    blanks["digest"] = QCryptographicHash::hash(blanks["script"].toUtf8(), QCryptographicHash::Sha256).toBase64();
    // The name is in the museum's own language, which is not known.
    blanks["museum"] =
        element("header", label.museum, isAlphabetic(label.museum) ? " lang='' dir='auto'" : " dir='auto'");
    if (!label.logo.isNull())
        blanks["museum"].prepend("<img class='logo' alt='' src='data:image/png;base64," +
                                 encoded(label.logo, "png").toBase64() + "'>");
    return filled(readText(":/web/" + name + ".html", 1), blanks).toUtf8();
}

} // namespace pottery
