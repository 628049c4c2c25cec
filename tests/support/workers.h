#pragma once

// Lets a test prove that background work has nothing more to deliver.

#include "lessons/base/backgroundjob.h"

#include <QCoreApplication>

namespace plab::testing {

// Waits for every running job to end, and then delivers whatever the jobs have sent.
inline void drainWorkers()
{
    workerThreads()->waitForDone();
    QCoreApplication::processEvents();
}

} // namespace plab::testing
