#pragma once

#include "core/data/cancelcheck.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace plab {

// For all long jobs. Qt's painting waits on the global pool, so filling that would freeze the
// window.
QThreadPool *workerThreads();

class Cancelled : public Error
{
public:
    Cancelled() : Error(Tr::tr("Cancelled.")) {}
};

template <typename Promise>
CancelCheck cancelCheckOf(const Promise &promise)
{
    return [&promise] {
        if (promise.isCanceled())
            throw Cancelled();
    };
}

// Runs job(poll). Cancelling the future abandons it at its next poll. The future passes on an
// Error.
template <typename Job, typename Result = std::invoke_result_t<Job, const CancelCheck &>>
QFuture<Result> onWorker(Job job)
{
    return QtConcurrent::run(workerThreads(), [job = std::move(job)](QPromise<Result> &promise) {
        try {
            promise.addResult(job(cancelCheckOf(promise)));
        } catch (const Error &) {
            promise.setException(std::current_exception());
        }
    });
}

// At most one job in flight. A newer one, or its owner's end, abandons it.
template <typename Result>
class LatestJob
{
public:
    LatestJob()
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] { deliver(); });
    }
    ~LatestJob() { cancel(); }

    bool isRunning() const { return bool(m_receive); }
    QFuture<void> future() const { return QFuture<void>(m_watcher.future()); }

    // The job must own what it uses, and throw nothing of its own. The result is received on this
    // thread.
    void start(std::function<Result(const CancelCheck &)> job, std::function<void(Result)> receive)
    {
        cancel();
        m_receive = std::move(receive);
        m_watcher.setFuture(onWorker(std::move(job)));
    }

    void cancel()
    {
        if (std::exchange(m_receive, nullptr))
            m_watcher.cancel();
    }

    // Waits for the result, if the event loop has not brought it yet.
    void deliver()
    {
        if (const auto receive = std::exchange(m_receive, nullptr))
            receive(m_watcher.result());
    }

private:
    QFutureWatcher<Result> m_watcher;
    std::function<void(Result)> m_receive;
};

} // namespace plab
