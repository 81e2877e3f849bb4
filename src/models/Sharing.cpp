#include "models/Sharing.h"

#include "glaze/Rows.h"
#include "sharing/SharedGroups.h"
#include "system/System.h"

namespace pottery
{
namespace
{

std::optional<Groups> shareGroups(SharedGroups shared, const Groups& ours, bool wasOutOfTouch, bool isLogWhole,
                                  Sync::Outcome& outcome)
{
    std::optional<Groups> all;
    try {
        all = shared.exchange(ours, wasOutOfTouch);
        if (isLogWhole)
            shared.publish(*all);
    } catch (const ServerTrouble& trouble) {
        outcome.error = trouble.message();
    } catch (const FileError& error) {
        outcome.refusals.append(error.message());
    }
    return all;
}

} // namespace

Sharing::Sharing(DataFolder folder, Settings& settings, GalleryShelf& gallery, Problems& problems, GroupBook* groups)
    : m_folder(std::move(folder)), m_settings(settings), m_gallery(gallery), m_problems(problems), m_groups(groups)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(
        this, [this] { beginRound(!m_sinceGroups.isValid() || m_sinceGroups.hasExpired(20'000) || m_outbox > 0); });
    if (groups != nullptr)
        connect(groups, &GroupBook::decided, this, &Sharing::syncNow);
    const auto followSettings = [this] {
        if (const QStringList account{setting("server"), setting("server_user")};
            std::exchange(m_account, account) != account)
            restart();
        emit changed();
    };
    connect(&settings, &Settings::changed, this, followSettings);
    connect(&gallery, &GalleryShelf::sorted, this, &Sharing::syncNow);
    connect(&gallery, &GalleryShelf::kept, this, [this](const QString& id) {
        m_keptId = id;
        m_isKeptUp = false;
        emit changed();
        syncNow();
    });
    followSettings();
}

Sharing::~Sharing()
{
    m_stop.request_stop();
}

void Sharing::restart()
{
    m_stop.request_stop();
    m_stop = {};
    m_outbox = m_inbox = m_failures = m_rounds = 0;
    m_hasHeardAll = false;
    m_error = {};
    m_sinceContact.invalidate();
    m_pause.start(0);
}

void Sharing::withServer(Worker& worker, std::function<void(Target&, const std::stop_token&)> work,
                         const std::function<void(const Message&)>& done)
{
    worker.run(
        [&worker, work = std::move(work), done, folder = m_folder, settings = m_settings.values(),
         stop = m_stop.get_token()] {
            keepsToOneCore = true;
            work(*openTarget(Server::of(folder, settings), stop), stop);
            worker.reply([done] { done({}); });
        },
        [done](const std::exception_ptr& thrown) { done(messageOf(thrown)); });
}

void Sharing::syncNow()
{
    beginRound(true);
}

void Sharing::beginRound(bool withGroups)
{
    m_isWantedAgain = m_isSyncing;
    if (!enabled() || std::exchange(m_isSyncing, true))
        return;
    m_pause.stop();
    constexpr int roundsInAnHour = 120;
    const auto outcome = std::make_shared<Sync::Outcome>(Sync::Outcome{.outbox = m_outbox, .inbox = m_inbox});
    const std::optional<Groups> ours =
        withGroups && m_groups != nullptr ? std::optional(m_groups->groups()) : std::nullopt;
    const bool wasOutOfTouch = ours && m_groups->isOutOfTouch();
    const auto groups = std::make_shared<std::optional<Groups>>();
    if (ours)
        m_sinceGroups.start();
    withServer(
        m_syncer,
        [this, outcome, ours, wasOutOfTouch, groups, folder = m_folder, name = setting("museum_name"),
         address = m_account[0],
         reconsiders = m_rounds++ % roundsInAnHour == 0](Target& target, const std::stop_token& stop) {
            const Museum museum = museumAt(folder, name);
            Sync sync(target, address, museum, stop);
            const auto tell = [&](const QString& publishedId) {
                m_syncer.reply([this, publishedId, stop, outbox = sync.queues().outboxSize()] {
                    if (stop.stop_requested())
                        return;
                    m_outbox = outbox;
                    m_isKeptUp = m_isKeptUp || (!publishedId.isEmpty() && publishedId == m_keptId);
                    emit changed();
                });
            };
            tell({}); // staff see the queue while the server keeps them waiting
            sync.published = tell;
            if (reconsiders)
                sync.queues().reconsider();
            *outcome = sync.round();
            if (ours && outcome->isConnected) {
                Gallery gallery(folder);
                *groups = shareGroups({target, museum, gallery.index().database()}, *ours, wasOutOfTouch,
                                      sync.queues().unreadHistory() == 0, *outcome);
            }
        },
        [this, outcome, groups, stop = m_stop.get_token()](const Message& problem) {
            m_isSyncing = false;
            if (!problem.isEmpty())
                outcome->error = problem;
            if (const std::optional<Groups>& shared = *groups)
                m_groups->hear(*shared);
            if (outcome->hasNews)
                emit m_gallery.changed();
            if (!stop.stop_requested())
                finishRound(*outcome);
            if (m_isWantedAgain)
                syncNow();
        });
}

void Sharing::finishRound(const Sync::Outcome& outcome)
{
    using namespace std::chrono_literals;
    const bool isGettingOn =
        !outcome.isInStep() && (outcome.error.isEmpty() || (outcome.inbox > 0 && outcome.inbox < m_inbox));
    m_outbox = outcome.outbox;
    m_inbox = outcome.inbox;
    m_error = outcome.error;
    m_hasHeardAll = outcome.hasHeardAll;
    m_failures = m_error.isEmpty() ? 0 : m_failures + 1;
    if (m_error.isEmpty())
        m_sinceContact.start();
    else
        m_problems.report(Problem::Code::Sharing, Message::translate("pottery::Sharing", "Sharing: %1").arg(m_error));
    m_problems.report(Problem::Code::SharedPot, outcome.refusals);
    const bool feedsShelf = m_failures == 0 && !isResting && os::isLocked(m_folder.shelfLockPath());
    m_pause.start(isGettingOn ? 1s : feedsShelf ? 3s : pauseAfter(m_failures));
    emit changed();
}

void Sharing::test()
{
    if (!enabled() || std::exchange(m_isTesting, true))
        return;
    emit changed();
    withServer(
        m_tester,
        [address = setting("public_address")](Target& target, const std::stop_token& stop) {
            SharedGallery(target, {}).test(address.isEmpty() ? QUrl() : webAddressFrom(address), stop);
        },
        [this](const Message& problem) {
            m_isTesting = false;
            emit changed();
            emit tested(problem.text());
            syncNow();
        });
}

QString Sharing::setSecret(const QString& secret)
{
    try {
        writeSecret(m_folder, secret);
    } catch (const FileError& error) {
        return error.message().text();
    }
    restart();
    emit changed();
    return {};
}

int Sharing::secondsSinceContact() const
{
    return m_sinceContact.isValid() ? static_cast<int>(m_sinceContact.elapsed() / 1000) : -1;
}

bool Sharing::hasSecret() const
{
    return QFileInfo(m_folder.secretPath()).size() > 1;
}

QString Sharing::linkTo(const QString& id) const
{
    const QUrl address = m_settings.publicAddress();
    return address.isEmpty() || id.isEmpty() ? QString()
                                             : SharedGallery::linkTo(address, id).toString(QUrl::FullyEncoded);
}

} // namespace pottery
