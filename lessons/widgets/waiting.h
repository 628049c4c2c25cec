#pragma once

#include "lessons/base/backgroundjob.h"
#include "lessons/explain/snapshot.h"

class QWidget;

// For work that the user has asked for and must wait for. After a moment a dialog appears, behind
// which the window stays alive. With no window, these just wait.
namespace plab {

// Throws Cancelled if the user gives up, and leaves the future running.
void waitFor(const QFuture<void> &future);

// Returns what job(poll) returns on a worker. Passes on its Error, or throws Cancelled.
template <typename Job>
auto awaited(const Job &job)
{
    auto future = onWorker(std::cref(job));
    try {
        waitFor(QFuture<void>(future));
    } catch (const Cancelled &) {
        future.cancel();
        future.waitForFinished();
        throw;
    }
    return future.result();
}

Snapshot awaitedSnapshot(const Run &run, const View &view, Pace pace);

// For a job that cannot be stopped halfway. Passes on its Error.
void runWithProgress(QWidget *parent, const QString &text, const std::function<void()> &job);

} // namespace plab
