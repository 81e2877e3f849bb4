#include "models/GalleryUpkeep.h"

#include "storage/Retention.h"

namespace pottery
{

GalleryUpkeep::GalleryUpkeep(DataFolder folder, Problems& problems, Worker::Failed indexFailed)
    : m_folder(std::move(folder)), m_problems(problems), m_indexFailed(std::move(indexFailed))
{
    m_progress.setInterval(std::chrono::seconds(2));
    m_progress.callOnTimeout(this, &GalleryUpkeep::changed);
}

void GalleryUpkeep::reconcile()
{
    const std::stop_token stop = m_stop.get_token();
    const auto finish = [this, stop](const Messages& problems) {
        if (!stop.stop_requested())
            m_progress.stop();
        m_problems.report(Problem::Code::PotFile, problems);
        emit changed();
    };
    m_progress.start();
    m_worker.run(
        [this, stop, finish] {
            m_worker.reply([finish, problems = Gallery(m_folder).reconcile(stop)] { finish(problems); });
        },
        [this, stop, finish](const std::exception_ptr& thrown) {
            if (!stop.stop_requested()) // or it is about an index that has been replaced
                m_indexFailed(thrown);
            finish({});
        });
}

void GalleryUpkeep::retire(int retentionDays)
{
    const std::stop_token stop = m_stop.get_token();
    m_worker.run(
        [this, retentionDays, stop] {
            Gallery gallery(m_folder);
            Counts counts(m_folder.countsPath());
            retireOldPots(gallery, counts, retentionDays, QDateTime::currentDateTime(), stop);
            m_worker.reply([this] { emit changed(); });
        },
        [this, stop](const std::exception_ptr& thrown) {
            if (!stop.stop_requested())
                m_problems.report(Problem::Code::Gallery, messageOf(thrown));
            emit changed();
        });
}

void GalleryUpkeep::stop()
{
    std::exchange(m_stop, {}).request_stop();
    m_worker.dropWaiting();
    m_progress.stop();
}

} // namespace pottery
