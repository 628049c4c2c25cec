#include "lessons/explain/starts.h"

#include "core/learning/loss.h"
#include "core/learning/trainer.h"
#include "core/network/reshape.h"
#include "lessons/base/backgroundjob.h"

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

std::vector<StartResult> trainStarts(const Setup &setup, int first, int count, std::int64_t epochs,
                                     const CancelCheck &checkCancelled)
{
    std::vector<StartResult> results(count);
    forEachInParallel(count, [&](int index) {
        checkCancelled();
        results[index] = resultOf(startNumber(setup, first + index), epochs, checkCancelled);
    });
    return results;
}

} // namespace plab
