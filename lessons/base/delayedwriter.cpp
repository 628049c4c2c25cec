#include "lessons/base/delayedwriter.h"

#include "lessons/base/error.h"

namespace plab {

DelayedWriter::DelayedWriter(int delayMs)
{
    m_thread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { m_thread.activeThreadCount() > 0 ? m_timer.start() : startScheduled(); });
}

DelayedWriter::~DelayedWriter()
{
    flush();
}

void DelayedWriter::schedule(const QString &key, std::function<Write()> prepare)
{
    m_scheduled[key] = std::move(prepare);
    if (!m_timer.isActive())
        m_timer.start();
}

void DelayedWriter::start(Write write)
{
    m_thread.start([this, write = std::move(write)] {
        try {
            write();
        } catch (const Error &error) {
            emit failed(error.message());
        }
    });
}

void DelayedWriter::flush()
{
    startScheduled();
    m_thread.waitForDone();
}

void DelayedWriter::startScheduled()
{
    for (const auto &[key, prepare] : std::exchange(m_scheduled, {})) {
        if (Write write = prepare())
            start(std::move(write));
    }
}

} // namespace plab
