#pragma once

#include "tests/support/windowdriver.h"

#include <QElapsedTimer>

// Timing the real window at 1920 × 1080, painted by the processor.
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

// Until all that the action changed is painted.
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
// For a process of its own. It prints one number.
void runAlone(const QString &job);

} // namespace plab::testing
