#pragma once

#include <QThreadPool>

namespace plab {

// For all long jobs. Qt's painting waits on the global pool, so filling that would freeze the
// window.
inline QThreadPool *workers()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace plab
