#include "lessons/explain/witness.h"

#include "lessons/base/backgroundjob.h"

#include <QtConcurrentRun>

namespace plab {

bool hasTwoClasses(const Setup &setup)
{
    return setup.coding() && setup.data->outputs() == 1;
}

QFuture<Separability> separabilityOf(const std::shared_ptr<const Dataset> &data)
{
    static std::weak_ptr<const Dataset> asked;
    static QFuture<Separability> answer;
    if (asked.lock() != data) {
        answer.cancel();
        asked = data;
        answer = QtConcurrent::run(workerThreads(),
                                   [data] { return separability(data->source().training); });
    }
    return answer;
}

} // namespace plab
