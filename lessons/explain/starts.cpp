#include "lessons/explain/starts.h"

#include "core/learning/loss.h"
#include "core/learning/trainer.h"
#include "core/network/reshape.h"
#include "lessons/base/backgroundjob.h"

#include <QtConcurrentRun>

namespace plab {

namespace {

StartResult resultOf(const Setup &setup, std::int64_t epochs, const CancelCheck &checkCancelled)
{
    State state{setup};
    Trainer trainer(state, checkCancelled);
    bool isFinite = true;
    while (isFinite && state.position.epoch < epochs) {
        checkCancelled();
        isFinite = trainer.step();
    }
    const Samples &samples = setup.data->training();
    return {state.setup.network,
            isFinite && score(state.setup, samples, checkCancelled).correct == samples.rows()};
}

} // namespace

Setup startNumber(Setup setup, int number)
{
    setup.training.seed = number + 1;
    setup.network = withDrawnWeights(std::move(setup.network), setup.training.seed);
    return setup;
}

QFuture<StartResult> trainStarts(const Setup &setup, int count, std::int64_t epochs)
{
    return QtConcurrent::run(workerThreads(), [setup, count,
                                               epochs](QPromise<StartResult> &promise) {
        const CancelCheck checkCancelled = cancelCheckOf(promise);
        // A pool of its own, which gives each core one start at a time.
        QThreadPool cores;
        for (int number = 0; number < count; ++number) {
            cores.start([&, number] {
                try {
                    checkCancelled();
                    promise.addResult(resultOf(startNumber(setup, number), epochs, checkCancelled),
                                      number);
                } catch (const Cancelled &) {
                    return;
                }
            });
        }
        cores.waitForDone();
    });
}

} // namespace plab
