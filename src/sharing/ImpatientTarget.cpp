#include "sharing/Http.h"
#include "sharing/Target.h"

#include <QDeadlineTimer>

#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace pottery
{
namespace
{

/// The last call to each address. The next waits for it, so hung threads do not pile up, and a write that was given
/// up on cannot land after a later removal.
struct LastCalls {
    std::mutex guard;
    std::map<QUrl, std::shared_future<void>> byAddress;
};

class ImpatientTarget : public Target
{
public:
    ImpatientTarget(std::shared_ptr<Target> target, const Server& server, std::stop_token stop)
        : m_target(std::move(target)), m_address(server.address.url),
          m_patience(6 * server.patience), // this is for a whole file, where a server's is for a stall
          m_stop(std::move(stop))
    {
    }

    void put(const QString& path, const QByteArray& bytes) override
    {
        call([=](Target& target) { target.put(path, bytes); });
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        const auto bytes = std::make_shared<std::optional<QByteArray>>();
        call([=](Target& target) { *bytes = target.get(path, mostMegabytes); });
        return *bytes;
    }

    QStringList list(const QString& folder) override
    {
        const auto names = std::make_shared<QStringList>();
        call([=](Target& target) { *names = target.list(folder); });
        return *names;
    }

    void removeFolder(const QString& folder) override
    {
        call([=](Target& target) { target.removeFolder(folder); });
    }

private:
    /// `work` may outlive this call, and this object, so it must own all that it uses.
    void call(std::function<void(Target&)> work)
    {
        static LastCalls last;
        std::packaged_task<void()> task([work = std::move(work), target = m_target] { work(*target); });
        const std::shared_future<void> mine = task.get_future().share();
        const QDeadlineTimer deadline(m_patience);
        for (std::unique_lock lock(last.guard);; lock.lock()) {
            const std::shared_future<void> before = last.byAddress[m_address];
            if (!before.valid() || before.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
                last.byAddress[m_address] = mine;
                break;
            }
            lock.unlock();
            waitFor(before, deadline);
        }
        std::thread(std::move(task)).detach();
        waitFor(mine, deadline);
        mine.get();
    }

    void waitFor(const std::shared_future<void>& call, QDeadlineTimer deadline) const
    {
        while (call.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (m_stop.stop_requested() || deadline.hasExpired())
                throw ServerTrouble(Http::tr("The server did not answer in time."));
        }
    }

    std::shared_ptr<Target> m_target;
    QUrl m_address;
    std::chrono::seconds m_patience;
    std::stop_token m_stop;
};

} // namespace

std::unique_ptr<Target> impatientTarget(std::shared_ptr<Target> target, const Server& server, std::stop_token stop)
{
    return std::make_unique<ImpatientTarget>(std::move(target), server, std::move(stop));
}

} // namespace pottery
