#include "lessons/base/backgroundjob.h"
#include "tests/support/checks.h"
#include "tests/support/errorof.h"
#include "tests/support/workers.h"

#include <QSemaphore>

#include <atomic>

using namespace plab;
using namespace plab::testing;

namespace {

// A job that ends only when it is cancelled.
class EndlessJob
{
public:
    int operator()(const CancelCheck &checkCancelled) const
    {
        const auto noteEnd = qScopeGuard([this] { m_state->hasEnded = true; });
        m_state->started.release();
        for (;;) {
            checkCancelled();
            QThread::msleep(1);
        }
    }

    void waitUntilStarted() const { m_state->started.acquire(); }
    bool hasEnded() const { return m_state->hasEnded; }

private:
    struct State
    {
        QSemaphore started;
        std::atomic<bool> hasEnded = false;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

auto appendTo(QList<int> &list)
{
    return [&list](int value) { list << value; };
}

} // namespace

class BackgroundJobTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobRunsOnAWorkerAndIsReceivedHere()
    {
        BackgroundJob<QThread *> job;
        QThread *worker = nullptr;
        QThread *receiver = nullptr;
        job.start([] { return QThread::currentThread(); },
                  [&](QThread *result) {
                      worker = result;
                      receiver = QThread::currentThread();
                  });
        QVERIFY(job.isRunning() && !worker);
        VERIFY_EVENTUALLY(!job.isRunning());
        QVERIFY(worker && worker != thread());
        QCOMPARE(receiver, thread());
    }

    void aNewerJobCancelsTheRunningOne()
    {
        QList<int> received;
        BackgroundJob<int> job;
        const EndlessJob endless;
        job.start(endless, appendTo(received));
        endless.waitUntilStarted();
        job.start([] { return 2; }, appendTo(received));
        VERIFY_EVENTUALLY(endless.hasEnded() && !job.isRunning());
        QCOMPARE(received, QList{2});
    }

    void aResultOnItsWayIsDroppedToo()
    {
        QList<int> received;
        BackgroundJob<int> job;
        job.start([] { return 1; }, appendTo(received));
        workerThreads()->waitForDone();
        job.cancel();
        QVERIFY(!job.isRunning());
        drainWorkers();
        QVERIFY(received.isEmpty());

        job.start([] { return 2; }, appendTo(received));
        workerThreads()->waitForDone();
        job.start([] { return 3; }, appendTo(received));
        drainWorkers();
        QCOMPARE(received, QList{3});
    }

    void aJobEndsWithItsOwner()
    {
        QList<int> received;
        const EndlessJob endless;
        {
            BackgroundJob<int> job;
            job.start(endless, appendTo(received));
            endless.waitUntilStarted();
        }
        VERIFY_EVENTUALLY(endless.hasEnded());
        drainWorkers();
        QVERIFY(received.isEmpty());
    }

    void finishingReceivesTheResultNowAndOnce()
    {
        QList<int> received;
        BackgroundJob<int> job;
        job.start([] { return 1; }, appendTo(received));
        job.finish({});
        QCOMPARE(received, QList{1});
        job.finish({});
        drainWorkers();
        QCOMPARE(received, QList{1});
    }

    void aReceiverMayStartTheNextJob()
    {
        QList<int> received;
        BackgroundJob<int> job;
        job.start([] { return 1; },
                  [&](int first) { job.start([first] { return first + 1; }, appendTo(received)); });
        VERIFY_EVENTUALLY(!job.isRunning());
        QCOMPARE(received, QList{2});
    }

    void progressIsShownAsAPercentage()
    {
        QList<int> shown;
        BackgroundJob<int> job(appendTo(shown));
        // The job stays at a quarter until the end of the test cancels it.
        job.start(
            [](const ReportProgress &report) -> int {
                for (;;) {
                    report(0.25);
                    QThread::msleep(1);
                }
            },
            [](int) {});
        VERIFY_EVENTUALLY(shown.contains(25));
    }

    void waitingReturnsTheResultOrTheError()
    {
        QCOMPARE(runAndWait({}, [] { return 6 * 7; }), 42);
        QThread *worker = nullptr;
        runAndWait([](const QFuture<void> &job, bool) { VERIFY_EVENTUALLY(job.isFinished()); },
                   [&worker] { worker = QThread::currentThread(); });
        QVERIFY(worker && worker != thread());
        QCOMPARE(errorOf([] { runAndWait({}, []() -> int { throw Error("No room"); }); }),
                 "No room");
    }

    void theWaiterIsToldWhetherAJobCanBeCancelled()
    {
        QList<bool> told;
        const Waiter wait = [&told](const QFuture<void> &, bool canCancel) { told << canCancel; };
        runAndWait(wait, [] {});
        runAndWait(wait, [](const CancelCheck &) {});
        runAndWait(wait, [](const ReportProgress &) {});
        QCOMPARE(told, (QList{false, true, true}));
    }

    void givingUpEndsTheJobBeforeReturning()
    {
        const EndlessJob endless;
        const Waiter giveUp = [&endless](const QFuture<void> &, bool) {
            endless.waitUntilStarted();
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAndWait(giveUp, endless));
        QVERIFY(endless.hasEnded());
    }

    void eachParallelStepRunsOnce()
    {
        std::vector<int> sums(5);
        forEachInParallel(5, [&sums](int index) { sums[index] += 10 + index; });
        QCOMPARE(sums, (std::vector{10, 11, 12, 13, 14}));
        forEachInParallel(0, [](int) { QFAIL("There is no step to run."); });
    }

    void aParallelStepsErrorIsPassedOn()
    {
        const auto step = [](int index) {
            if (index == 3)
                throw Error("Step 3 failed");
        };
        QCOMPARE(errorOf([&step] { forEachInParallel(8, step); }), "Step 3 failed");
    }
};

QTEST_GUILESS_MAIN(BackgroundJobTest)
#include "backgroundjobtest.moc"
