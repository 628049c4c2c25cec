#include "lessons/base/delayedwriter.h"
#include "lessons/base/error.h"
#include "tests/support/checks.h"

#include <QMutex>
#include <QSemaphore>

using namespace plab;

namespace {

// With this delay, only a flush writes anything during a test.
constexpr int kHourMs = 3'600'000;

// Stands in for the disk, and lists what was written to it.
class Disk
{
public:
    DelayedWriter::Write write(const QString &text)
    {
        return [this, text] {
            const QMutexLocker lock(&m_mutex);
            m_written << text;
        };
    }

    std::function<DelayedWriter::Write()> prepare(const QString &text)
    {
        return [this, text] { return write(text); };
    }

    QString written()
    {
        const QMutexLocker lock(&m_mutex);
        return m_written.join(u' ');
    }

private:
    QMutex m_mutex;
    QStringList m_written;
};

} // namespace

class DelayedWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLastRequestForEachKeyIsWritten()
    {
        Disk disk;
        DelayedWriter writer(kHourMs);
        writer.schedule("a", disk.prepare("a1"));
        writer.schedule("b", disk.prepare("b1"));
        writer.schedule("a", disk.prepare("a2"));
        QCoreApplication::processEvents();
        QCOMPARE(disk.written(), "");
        writer.flush();
        QCOMPARE(disk.written(), "a2 b1");
        writer.flush();
        QCOMPARE(disk.written(), "a2 b1");
    }

    void aWriteIsPreparedHereAndDoneOnAnotherThread()
    {
        QThread *preparedOn = nullptr;
        QThread *writtenOn = nullptr;
        DelayedWriter writer(0);
        writer.schedule("a", [&]() -> DelayedWriter::Write {
            preparedOn = QThread::currentThread();
            return [&writtenOn] { writtenOn = QThread::currentThread(); };
        });
        QVERIFY(!preparedOn);
        VERIFY_EVENTUALLY(preparedOn);
        writer.flush();
        QCOMPARE(preparedOn, thread());
        QVERIFY(writtenOn && writtenOn != thread());
    }

    void steadyRequestsDoNotPutTheWriteOff()
    {
        Disk disk;
        DelayedWriter writer(200);
        const auto requestAndLook = [&] {
            writer.schedule("a", disk.prepare("a"));
            return !disk.written().isEmpty();
        };
        VERIFY_EVENTUALLY(requestAndLook());
    }

    void aSlowDiskGetsNoQueueOfWrites()
    {
        Disk disk;
        QSemaphore diskIsFree;
        DelayedWriter writer(0);
        writer.start([&diskIsFree] { diskIsFree.acquire(); });
        for (const char *text : {"a1", "a2", "a3"}) {
            writer.schedule("a", disk.prepare(text));
            QCoreApplication::processEvents();
        }
        diskIsFree.release();
        VERIFY_EVENTUALLY(!disk.written().isEmpty());
        writer.flush();
        QCOMPARE(disk.written(), "a3");
    }

    void droppingSparesTheWritesThatHaveStarted()
    {
        Disk disk;
        DelayedWriter writer(kHourMs);
        writer.schedule("a", disk.prepare("dropped"));
        for (const char *text : {"1", "2", "3"})
            writer.start(disk.write(text));
        writer.dropScheduled();
        writer.flush();
        QCOMPARE(disk.written(), "1 2 3");
    }

    void whatIsScheduledIsWrittenAtTheEnd()
    {
        Disk disk;
        {
            DelayedWriter writer(kHourMs);
            writer.schedule("a", [] { return DelayedWriter::Write(); });
            writer.schedule("b", disk.prepare("b"));
        }
        QCOMPARE(disk.written(), "b");
    }

    void aFailureIsReportedAndLaterWritesGoOn()
    {
        Disk disk;
        QStringList causes;
        DelayedWriter writer(kHourMs);
        connect(&writer, &DelayedWriter::failed, &writer,
                [&causes](const QString &cause) { causes << cause; });
        writer.start([] { throw Error("The disk is full"); });
        writer.start(disk.write("next"));
        writer.flush();
        QCOMPARE(disk.written(), "next");
        QCoreApplication::processEvents();
        QCOMPARE(causes, QStringList{"The disk is full"});
    }
};

QTEST_GUILESS_MAIN(DelayedWriterTest)
#include "delayedwritertest.moc"
