#include "lessons/explain/starts.h"

#include "core/learning/loss.h"
#include "core/learning/trainer.h"
#include "core/network/reshape.h"
#include "lessons/base/backgroundjob.h"

#include <QtConcurrentRun>

namespace plab {

namespace {

Ending endingOf(const Setup &setup, std::int64_t epochs, const Poll &poll)
{
    State state{setup};
    Trainer trainer(state, poll);
    bool isFinite = true;
    while (isFinite && state.position.epoch < epochs) {
        poll();
        isFinite = trainer.step();
    }
    const Samples &samples = setup.data->training();
    return {state.setup.network,
            isFinite && score(state.setup, samples, poll).correct == samples.rows()};
}

} // namespace

Setup startNumber(Setup setup, int number)
{
    setup.training.seed = number + 1;
    setup.network = withDrawnWeights(std::move(setup.network), setup.training.seed);
    return setup;
}

QFuture<Ending> trainStarts(const Setup &setup, int count, std::int64_t epochs)
{
    return QtConcurrent::run(workers(), [setup, count, epochs](QPromise<Ending> &promise) {
        const Poll poll = pollOf(promise);
        // A pool of its own, which gives each core one start at a time.
        QThreadPool cores;
        for (int number = 0; number < count; ++number) {
            cores.start([&, number] {
                try {
                    poll();
                    promise.addResult(endingOf(startNumber(setup, number), epochs, poll), number);
                } catch (const Cancelled &) {
                    return;
                }
            });
        }
        cores.waitForDone();
    });
}

} // namespace plab
