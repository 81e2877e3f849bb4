#include "background/Worker.h"

#include <QCoreApplication>

namespace pottery
{
namespace
{

Worker::Job takeFirst(std::deque<Worker::Job>& jobs)
{
    Worker::Job first = std::move(jobs.front());
    jobs.pop_front();
    return first;
}

} // namespace

void Worker::run(Job job, Failed failed)
{
    const std::lock_guard lock(m_guard);
    m_jobs.emplace_back([this, job = std::move(job), failed = std::move(failed)] {
        try {
            job();
        } catch (...) {
            reply([failed, thrown = std::current_exception()] { failed(thrown); });
        }
    });
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
    m_wake.notify_one();
}

void Worker::dropWaiting()
{
    const std::lock_guard lock(m_guard);
    m_jobs.clear();
}

void Worker::reply(Job answer)
{
    const std::lock_guard lock(m_guard);
    m_replies.push_back(std::move(answer));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_guard);
    const Job answer = takeFirst(m_replies);
    lock.unlock();
    answer();
}

void Worker::work(const std::stop_token& stop)
{
    for (;;) {
        std::unique_lock lock(m_guard);
        if (!m_wake.wait(lock, stop, [this] { return !m_jobs.empty(); }))
            return;
        const Job job = takeFirst(m_jobs);
        lock.unlock();
        job();
    }
}

} // namespace pottery
