// A library to preload under ThreadSanitizer. The sanitizer cannot see the locks in a Qt that was
// built without it, and so reports races that are not there. Each function here calls Qt's own,
// and tells the sanitizer the order of events that Qt promises.
#include <QFutureWatcher>
#include <QThreadPool>

#include <dlfcn.h>

namespace {

template <typename Result = void, typename... Arguments>
Result call(const char *symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

void announce(const char *symbol, const void *address)
{
    reinterpret_cast<void (*)(const void *)>(dlsym(RTLD_DEFAULT, symbol))(address);
}

void release(const void *address)
{
    announce("__tsan_release", address);
}

void acquire(const void *address)
{
    announce("__tsan_acquire", address);
}

QRunnable *ordered(QThreadPool *pool, QRunnable *job)
{
    QRunnable *wrapper = QRunnable::create([pool, job] {
        acquire(job);
        if (pool->maxThreadCount() == 1)
            acquire(pool);
        const bool isOwned = job->autoDelete();
        job->run();
        if (isOwned)
            delete job;
        release(pool);
    });
    release(job);
    return wrapper;
}

} // namespace

void QThreadPool::start(QRunnable *runnable, int priority)
{
    call("_ZN11QThreadPool5startEP9QRunnablei", this, ordered(this, runnable), priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

bool QThreadPool::tryStart(QRunnable *runnable)
{
    QRunnable *wrapper = ordered(this, runnable);
    const bool hasStarted = call<bool>("_ZN11QThreadPool8tryStartEP9QRunnable", this, wrapper);
    if (!hasStarted)
        delete wrapper;
    return hasStarted;
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = call<bool>("_ZN11QThreadPool11waitForDoneEi", this, msecs);
    acquire(this);
    return isDone;
}

void QFutureInterfaceBase::reportFinished()
{
    release(d);
    call("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    call("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    acquire(d);
}

void QFutureWatcherBase::waitForFinished()
{
    futureInterface().waitForFinished();
}

// Whoever drops the last reference destroys the results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    release(d);
    const bool isShared = call<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    if (!isShared)
        acquire(d);
    return isShared;
}
