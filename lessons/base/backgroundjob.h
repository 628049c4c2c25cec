#pragma once

// The two ways to do something slow off the window's thread: BackgroundJob brings its result later,
// and runAndWait returns it.
//
// A job is a function with no argument, or with one of these:
//   const CancelCheck &     it calls this now and then, and is thereby ended if it is cancelled
//   const ReportProgress &  the same, and it also says how far it is

#include "core/data/cancelcheck.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace plab {

// From 0 to 1. It may throw to end the job.
using ReportProgress = std::function<void(double share)>;

// Returns once the job has finished, or throws Cancelled if the user gives up. The window passes
// one that shows a dialog. An empty one stands for simply blocking.
using Waiter = std::function<void(const QFuture<void> &job, bool canCancel)>;

class Cancelled : public Error
{
public:
    Cancelled() : Error(Tr::tr("Cancelled.")) {}
};

// Not Qt's global pool: painting waits on that, so filling it would freeze the window.
QThreadPool *workerThreads();

// For use within a job: calls step with 0 to count − 1 on all cores, and passes on an Error.
void forEachInParallel(int count, const std::function<void(int)> &step);

namespace detail {

template <typename Job, typename Promise>
auto callJob(const Job &job, Promise &promise)
{
    const CancelCheck checkCancelled = [&promise] {
        if (promise.isCanceled())
            throw Cancelled();
    };
    if constexpr (std::is_invocable_v<Job>) {
        return job();
    } else if constexpr (std::is_invocable_v<Job, CancelCheck>) {
        return job(checkCancelled);
    } else {
        promise.setProgressRange(0, 100);
        return job([&](double share) {
            promise.setProgressValue(int(100 * share));
            checkCancelled();
        });
    }
}

template <typename Job>
auto launch(Job job)
{
    using Result = decltype(callJob(job, std::declval<QPromise<void> &>()));
    return QtConcurrent::run(workerThreads(), [job = std::move(job)](QPromise<Result> &promise) {
        try {
            if constexpr (std::is_void_v<Result>)
                callJob(job, promise);
            else
                promise.addResult(callJob(job, promise));
        } catch (const Error &) {
            promise.setException(std::current_exception());
        }
    });
}

} // namespace detail

// Returns what the job returns, and passes on its Error. The job has ended by the time that this
// does, so it may refer to the caller's variables.
template <typename Job>
auto runAndWait(const Waiter &wait, const Job &job)
{
    auto future = detail::launch(std::cref(job));
    try {
        if (wait)
            wait(QFuture<void>(future), !std::is_invocable_v<Job>);
    } catch (const Cancelled &) {
        future.cancel();
        future.waitForFinished();
        throw;
    }
    future.waitForFinished();
    if constexpr (!std::is_same_v<decltype(future), QFuture<void>>)
        return future.result();
}

// Runs one job at a time. A newer job, or this object's end, cancels the one that is running.
template <typename Result>
class BackgroundJob
{
public:
    // The function is told the percentage that a job has reported.
    explicit BackgroundJob(const std::function<void(int)> &showProgress = [](int) {})
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] { finish({}); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, showProgress);
    }
    ~BackgroundJob() { cancel(); }

    bool isRunning() const { return bool(m_receive); }

    // The job must own what it uses, and throw nothing of its own. Its result is received on the
    // calling thread.
    template <typename Job>
    void start(Job job, std::function<void(Result)> receive)
    {
        cancel();
        m_receive = std::move(receive);
        m_watcher.setFuture(detail::launch(std::move(job)));
    }

    void cancel()
    {
        if (std::exchange(m_receive, nullptr))
            m_watcher.cancel();
    }

    // Waits for the running job, if there is one, and has its result received now.
    void finish(const Waiter &wait)
    {
        if (wait && isRunning())
            wait(QFuture<void>(m_watcher.future()), true);
        if (const auto receive = std::exchange(m_receive, nullptr))
            receive(m_watcher.result());
    }

private:
    QFutureWatcher<Result> m_watcher;
    std::function<void(Result)> m_receive;
};

} // namespace plab
