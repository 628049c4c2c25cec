#include "lessons/base/backgroundjob.h"

#include <mutex>

namespace plab {

QThreadPool *workerThreads()
{
    // It has more threads than there are cores, so that saving need not wait behind training.
    struct Pool : QThreadPool
    {
        Pool() { setMaxThreadCount(QThread::idealThreadCount() + 6); }
    };
    static Pool pool;
    return &pool;
}

void forEachInParallel(int count, const std::function<void(int)> &step)
{
    // A pool of its own, which gives each core one step at a time.
    QThreadPool cores;
    std::exception_ptr failure;
    std::once_flag failed;
    for (int index = 0; index < count; ++index) {
        cores.start([&, index] {
            try {
                step(index);
            } catch (const Error &) {
                std::call_once(failed, [&failure] { failure = std::current_exception(); });
            }
        });
    }
    cores.waitForDone();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace plab
