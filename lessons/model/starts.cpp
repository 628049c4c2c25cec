#include "starts.h"

#include "learning/loss.h"
#include "learning/trainer.h"
#include "network/reshape.h"
#include "workers.h"

#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <numeric>

namespace plab {

Setup startNumber(Setup setup, int number)
{
    setup.training.seed = number + 1;
    setup.network = withDrawnWeights(std::move(setup.network), setup.training.seed);
    return setup;
}

QFuture<Ending> trainStarts(const Setup &setup, int count, std::int64_t epochs)
{
    return QtConcurrent::run(workers(), [setup, count, epochs](QPromise<Ending> &promise) {
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        QtConcurrent::blockingMap(workers(), numbers, [&](int number) {
            State state{startNumber(setup, number)};
            Trainer trainer(state);
            bool isFinite = true;
            while (isFinite && state.position.epoch < epochs && !promise.isCanceled())
                isFinite = trainer.step();
            const Samples &samples = setup.data->training();
            promise.addResult(
                Ending{state.setup.network,
                       isFinite && score(state.setup, samples).correct == samples.rows()},
                number);
        });
    });
}

} // namespace plab
