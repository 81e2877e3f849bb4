#include "models/GroupBook.h"

#include "sharing/SharedGroups.h"
#include "storage/GroupStore.h"

namespace pottery
{

GroupBook::GroupBook(DataFolder folder, QString kiosk, Settings& settings, GalleryShelf& gallery, Problems& problems)
    : m_folder(std::move(folder)), m_kiosk(std::move(kiosk)), m_settings(settings), m_problems(problems)
{
    connect(&settings, &Settings::reloaded, this, &GroupBook::load); // a backup may have been restored
    connect(&gallery, &GalleryShelf::kept, this, [this](const QString& id, const QString& code) {
        take({});
        if (current() >= 0)
            change(m_groups[current()].id, [&](Group& group) {
                group.pots.insert(id, code);
                group.hasEnded = group.pots.size() >= Group::mostPots;
            });
    });
    m_watch.callOnTimeout(this, [this] { take({}); });
    m_watch.start(std::chrono::minutes(1));
    load();
}

void GroupBook::load()
{
    try {
        take(readGroups(m_folder));
    } catch (const FileError& error) {
        m_problems.report(Problem::Code::GroupFile, error.message());
        m_folder.setAside(m_folder.groupsPath());
    }
}

void GroupBook::hear(const Groups& shared)
{
    store(merged(isOutOfTouch() ? withoutLatecomers(m_groups, shared) : m_groups, shared));
    m_inTouch.setRemainingTime(std::chrono::minutes(3));
}

void GroupBook::store(const Groups& groups)
{
    const Groups all = withForgottenEnded(groups, QDateTime::currentMSecsSinceEpoch());
    if (std::exchange(m_groups, all) == all)
        return;
    try {
        writeGroups(m_folder, all);
    } catch (const FileError& error) {
        m_problems.report(Problem::Code::GroupFile, error.message());
    }
    ++m_revision;
    emit changed();
}

void GroupBook::change(const QString& id, const std::function<void(Group&)>& edit)
{
    const auto found = std::ranges::find(m_groups, id, &Group::id);
    if (found == m_groups.end())
        return;
    Group group = *found;
    edit(group);
    take({group});
    emit decided();
}

int GroupBook::current() const
{
    constexpr qint64 overnight = 12 * qint64{3'600'000}; // the kiosk that began it may have been switched off since
    // One that staff chose for this kiosk comes before one that is for all.
    auto found = std::ranges::find_if(
        m_groups, [&](const Group& group) { return !group.hasEnded && group.kiosks.contains(m_kiosk); });
    if (found == m_groups.end())
        found = std::ranges::find_if(m_groups, [](const Group& group) {
            return !group.hasEnded && group.isEverywhere &&
                   QDateTime::currentMSecsSinceEpoch() - group.startedAt < overnight;
        });
    return found == m_groups.end() ? -1 : static_cast<int>(found - m_groups.begin());
}

GroupFacts GroupBook::at(int index, const QString& language) const
{
    if (index < 0 || index >= count())
        return {};
    const Group& group = m_groups[index];
    const QUrl address = m_settings.publicAddress();
    return {group.id,
            group.number,
            QLocale(language).toString(QDateTime::fromMSecsSinceEpoch(group.startedAt), QLocale::ShortFormat),
            static_cast<int>(group.pots.size()),
            !group.hasEnded,
            index == current(),
            address.isEmpty() ? QString() : SharedGroups::linkTo(address, group.id).toString(QUrl::FullyEncoded)};
}

void GroupBook::start(bool isEverywhere, const QString& language)
{
    take({{.id = DataFolder::uniqueName(),
           .number = m_groups.isEmpty() ? 1 : m_groups.front().number + 1,
           .startedAt = QDateTime::currentMSecsSinceEpoch(),
           .language = language,
           .isEverywhere = isEverywhere,
           .kiosks = {m_kiosk}}});
    emit decided();
}

void GroupBook::join(const QString& id)
{
    change(id, [&](Group& group) { group.kiosks.append(m_kiosk); });
}

void GroupBook::end(const QString& id)
{
    change(id, [](Group& group) { group.hasEnded = true; });
}

} // namespace pottery
