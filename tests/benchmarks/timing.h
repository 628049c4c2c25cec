#pragma once

// Helpers that time the real window at 1920 × 1080, painted by the processor.

#include "tests/support/windowdriver.h"

#include <QElapsedTimer>

namespace plab::testing {

inline void finishPainting()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

inline void enlarge(WindowDriver &driver)
{
    driver.window().resize(1920, 1080);
    finishPainting();
}

// The time from the start of the action until all that it changed is painted.
inline double millisecondsOf(const std::function<void()> &action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    finishPainting();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[std::size_t(share * double(values.size() - 1))];
}

double medianEdit(const WindowDriver &driver);
// Runs a job that needs a process of its own, and prints its one result.
void runAlone(const QString &job);

} // namespace plab::testing
