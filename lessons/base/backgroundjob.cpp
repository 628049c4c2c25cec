#include "lessons/base/backgroundjob.h"

namespace plab {

QThreadPool *workerThreads()
{
    // With threads to spare, so that saving need not wait behind training.
    struct Pool : QThreadPool
    {
        Pool() { setMaxThreadCount(QThread::idealThreadCount() + 6); }
    };
    static Pool pool;
    return &pool;
}

} // namespace plab
