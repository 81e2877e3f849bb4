#include "exports/GroupPage.h"

#include "exports/Html.h"

#include <QDateTime>

namespace pottery
{

QStringList potsOf(const Group& group)
{
    QStringList ids = group.pots.keys();
    std::ranges::stable_sort(ids, {}, [&](const QString& id) { return group.pots[id]; });
    return ids;
}

QString spacedCode(const QString& code)
{
    return code.left(code.size() / 2) + ' ' + code.sliced(code.size() / 2);
}

QByteArray groupPage(const Group& group, const Museum& museum)
{
    const Phrasebook say(museum.folder, group.language);
    QString pots;
    for (const QString& id : potsOf(group)) {
        pots += QString("\n<li><a href='%1/index.html'><img src='%1/photo.jpg' alt='' width='1200' height='1200' "
                        "loading='lazy'>%2</a></li>")
                    .arg("../../" + id.left(2) + '/' + id, element("bdo", spacedCode(group.pots[id]), " dir='ltr'"));
    }
    const PotLabel label{.language = say.language(),
                         .museum = museum.name,
                         .name = say(QT_TRANSLATE_NOOP("Keepsake", "Our pots")),
                         .logo = museum.logo,
                         .accent = museum.accent};
    const char* advice = pots.isEmpty() ? QT_TRANSLATE_NOOP("Keepsake", "Pots appear here soon after they are kept.")
                                        : QT_TRANSLATE_NOOP("Keepsake", "Choose a pot to turn it, and to download it.");
    return webPage("group", label,
                   {{"name", label.name},
                    {"date", say.locale().toString(QDateTime::fromMSecsSinceEpoch(group.startedAt).date())},
                    {"advice", say(advice)}},
                   {{"pots", pots}});
}

} // namespace pottery
