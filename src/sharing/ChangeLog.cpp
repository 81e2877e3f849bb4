#include "sharing/ChangeLog.h"

#include "sharing/Http.h"

#include <QRegularExpression>

namespace pottery
{
namespace
{

QString folderOf(int chapter)
{
    return "changes/" + QString::number(chapter);
}

QString nameOf(const Change& change)
{
    return QString("%1-%2-%3")
        .arg(change.id, QString::number(change.revision),
             visibilityNames.at(static_cast<size_t>(change.visibility)).data());
}

QList<Change> changesNamed(const QStringList& names)
{
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern("([0-9a-f]{32})-([1-9][0-9]{0,14})-([a-z]+)"));
    QList<Change> changes;
    for (const QString& name : names) {
        const QRegularExpressionMatch parts = form.match(name);
        const auto* visibility = std::ranges::find(visibilityNames, parts.captured(3).toStdString());
        if (visibility != visibilityNames.end()) {
            changes.append({parts.captured(1), parts.captured(2).toLongLong(),
                            static_cast<Visibility>(visibility - visibilityNames.begin())});
        }
    }
    return changes;
}

} // namespace

QString ChangeLog::pathOf(const Change& change, int chapter)
{
    return folderOf(chapter) + '/' + nameOf(change);
}

QList<Change> ChangeLog::changesIn(int chapter)
{
    return changesNamed(m_target.list(folderOf(chapter)));
}

QList<Change> ChangeLog::volume(int number)
{
    const QString path = "volumes/" + QString::number(number) + ".txt";
    const QByteArray end = "end\n"; // one that has been cut short is bound again
    if (const std::optional<QByteArray> bound = m_target.get(path, 16); bound && bound->endsWith(end))
        return changesNamed(QString::fromLatin1(*bound).split('\n'));
    QList<Change> changes;
    for (int chapter = number * volumeSize; chapter < (number + 1) * volumeSize; ++chapter)
        changes += changesIn(chapter);
    QByteArray lines;
    for (const Change& change : changes)
        lines += nameOf(change).toLatin1() + '\n';
    try {
        m_target.put(path, lines + end);
    } catch (const FileError&) { // a server that takes nothing still gives
    }
    return changes;
}

ChangeLog::Chapter ChangeLog::read(int chapter)
{
    const bool isClosed = !changesIn(chapter + 1).isEmpty(); // first, so that what is read next is all of it
    return {changesIn(chapter), isClosed};
}

int ChangeLog::newestFrom(int chapter)
{
    constexpr int longestStride = 1 << 20;
    const auto hasBegun = [&](int other) { return !changesIn(other).isEmpty(); };
    int stride = 1;
    for (; stride < longestStride && hasBegun(chapter + stride); stride *= 2)
        chapter += stride;
    while ((stride /= 2) > 0)
        chapter += hasBegun(chapter + stride) ? stride : 0;
    return chapter;
}

void ChangeLog::append(const Change& change, int from)
{
    constexpr int mostTries = 5;
    for (int tries = 0; tries < mostTries; ++tries) {
        from = newestFrom(from);
        from += changesIn(from).size() >= chapterSize ? 1 : 0;
        m_target.put(pathOf(change, from), "\n");
        // If the next chapter began meanwhile, readers may have left this one, so the change is written again.
        if (changesIn(from + 1).isEmpty())
            return;
    }
    Http::refuseListing();
}

} // namespace pottery
