#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace pottery
{

/// A thread that does jobs in order, and answers on the thread that made it. Only its destructor waits: that
/// finishes every job and drops their replies. So make it the last member of whatever its jobs use.
///
/// QThreadPool would do, but ThreadSanitizer cannot see the locks inside a Qt that was not built for it.
class Worker : private QObject
{
public:
    using Job = std::function<void()>;
    using Failed = std::function<void(const std::exception_ptr&)>;

    /// If the job throws anything, `failed` is given it as a reply.
    void run(Job job, Failed failed);
    /// Forgets the jobs that have not begun.
    void dropWaiting();
    /// Any thread may call this, to have something done on the thread that made the worker.
    void reply(Job answer);

private:
    void customEvent(QEvent* event) override;
    void work(const std::stop_token& stop);

    std::mutex m_guard;
    std::condition_variable_any m_wake;
    std::deque<Job> m_jobs;
    std::deque<Job> m_replies;
    std::jthread m_thread;
};

} // namespace pottery
