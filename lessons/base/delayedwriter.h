#pragma once

// Keeps files up to date with something that changes many times a second.

#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <map>

namespace plab {

// Writes on a thread of its own, one file after the other. A slow disk gets fewer writes, and no
// queue of them.
class DelayedWriter : public QObject
{
    Q_OBJECT

public:
    // It runs on the writer's thread, so it must own what it uses. It may throw Error.
    using Write = std::function<void()>;

    explicit DelayedWriter(int delayMs);
    ~DelayedWriter() override;

    // After the delay, calls prepare on this thread and starts what it returns, if anything. A
    // later request with the same key replaces this one, but does not put it off.
    void schedule(const QString &key, std::function<Write()> prepare);
    // With no delay, but after the writes that have been started.
    void start(Write write);
    void dropScheduled() { m_scheduled.clear(); }
    // Returns once everything has been written.
    void flush();

signals:
    void failed(const QString &cause);

private:
    void startScheduled();

    std::map<QString, std::function<Write()>> m_scheduled;
    QTimer m_timer;
    QThreadPool m_thread;
};

} // namespace plab
