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

} // namespace

QString ChangeLog::pathOf(const Change& change, int chapter)
{
    return QString("%1/%2-%3-%4")
        .arg(folderOf(chapter), change.id, QString::number(change.revision),
             visibilityNames.at(static_cast<size_t>(change.visibility)).data());
}

QList<Change> ChangeLog::changesIn(int chapter)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern("(.*)-([1-9][0-9]{0,14})-([a-z]+)"));
    QList<Change> changes;
    for (const QString& name : m_target.list(folderOf(chapter))) {
        const QRegularExpressionMatch parts = form.match(name);
        const auto* visibility = std::ranges::find(visibilityNames, parts.captured(3).toStdString());
        if (visibility != visibilityNames.end() && isPotId(parts.captured(1))) {
            changes.append({parts.captured(1), parts.captured(2).toLongLong(),
                            static_cast<Visibility>(visibility - visibilityNames.begin())});
        }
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
