#include "exports/Page.h"

#include "exports/Html.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pottery
{
namespace
{

/// What the viewer says to a screen reader, under the keys that it has for that.
QString spokenHints(const Phrasebook& say)
{
    QJsonObject hints{
        {"interaction-prompt", say(QT_TRANSLATE_NOOP("Keepsake", "Drag it, or use the arrow keys, to turn it."))}};
    for (const auto& [side, words] : {std::pair(QString("front"), QT_TRANSLATE_NOOP("Keepsake", "From the front")),
                                      {"back", QT_TRANSLATE_NOOP("Keepsake", "From the back")},
                                      {"left", QT_TRANSLATE_NOOP("Keepsake", "From the left")},
                                      {"right", QT_TRANSLATE_NOOP("Keepsake", "From the right")}}) {
        hints[side] = say(words);
        hints["upper-" + side] = say(QT_TRANSLATE_NOOP("Keepsake", "%1, looking down")).arg(say(words));
        hints["lower-" + side] = say(QT_TRANSLATE_NOOP("Keepsake", "%1, looking up")).arg(say(words));
    }
    return QJsonDocument(hints).toJson(QJsonDocument::Compact);
}

QString fileNameOf(const QString& name, const QString& code)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    return (name.left(50) + ' ' + code.left(12)).split(gaps, Qt::SkipEmptyParts).join('-');
}

} // namespace

QByteArray pageOf(const PotLabel& label, const Phrasebook& say, const QString& viewer, const QString& code)
{
    const QMap<QString, QString> texts{
        {"name", label.name},
        {"description", label.description.simplified()},
        {"file", fileNameOf(label.name, code)},
        {"viewer", viewer},
        {"hints", spokenHints(say)},
        {"table", say(QT_TRANSLATE_NOOP("Keepsake", "See it on your table"))},
        {"save", say(QT_TRANSLATE_NOOP("Keepsake", "Save the postcard"))},
        {"yours", say(QT_TRANSLATE_NOOP("Keepsake", "You made this pot"))},
        {"postcard", say(QT_TRANSLATE_NOOP("Keepsake", "Your postcard"))},
        {"hold", say(QT_TRANSLATE_NOOP("Keepsake", "Press and hold the picture to save it."))},
        {"downloads", say(QT_TRANSLATE_NOOP("Keepsake", "Take it with you"))},
        {"stl", say(QT_TRANSLATE_NOOP("Keepsake", "For a 3D printer"))},
        {"glb", say(QT_TRANSLATE_NOOP("Keepsake", "In 3D, with its glaze"))},
        {"json", say(QT_TRANSLATE_NOOP("Keepsake", "To open on a kiosk"))},
        {"blocked", say(QT_TRANSLATE_NOOP("Keepsake", "If nothing downloads, open this page in your browser."))}};

    QMap<QString, QString> markup;
    markup["chinese"] = element("p", label.chineseName, " class='seal' lang='zh-CN'");
    for (const QString& line : label.origin)
        markup["origin"] += element("p", line, " class='quiet'");
    markup["cause"] = element("p", label.cause, " class='cause'");
    for (const PotLabel::Figure& figure : label.figures)
        markup["figures"] += "<div>" + element("dt", figure.name) + element("dd", figure.value) + "</div>";
    return webPage("page", label, texts, markup);
}

} // namespace pottery
