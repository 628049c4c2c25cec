// The core against FANN, on the same data, shapes, activations and batches.
#include "core/data/random.h"
#include "core/geometry/field.h"
#include "core/network/reshape.h"
#include "lessons/explain/starts.h"
#include "lessons/files/plab/lessonfile.h"

#include <benchmark/benchmark.h>
#include <doublefann.h>

using namespace plab;

namespace {

using Fann = std::unique_ptr<fann, decltype(&fann_destroy)>;
using FannData = std::unique_ptr<fann_train_data, decltype(&fann_destroy_train)>;

// A file's name, or "spiral" with other hidden layers and batch size, as in "7x9/12".
Setup workload(const QString &name)
{
    if (name.contains(u'/')) {
        Setup setup = workload("spiral");
        std::vector<Layer> layers;
        for (const QString &size : name.section(u'/', 0, 0).split(u'x'))
            layers.push_back({size.toInt(), Activation::Tanh});
        layers.push_back(setup.network.outputLayer());
        setup.network = withDrawnWeights(Network(2, layers), 1);
        setup.training.batch = name.section(u'/', 1).toInt();
        return setup;
    }
    return loadWorkbook(PLAB_SOURCE_DIR "/tests/benchmarks/workloads/" + name + ".plab")
        .lesson.pages[0]
        .variants[0]
        .setup;
}

Fann fannLike(const Setup &setup)
{
    std::vector<unsigned> sizes;
    for (int layer = 0; layer <= setup.network.depth(); ++layer)
        sizes.push_back(setup.network.inputsOf(layer));
    Fann peer(fann_create_standard_array(unsigned(sizes.size()), sizes.data()), fann_destroy);
    for (int layer = 0; layer < setup.network.depth(); ++layer) {
        const bool isTanh = setup.network.layer(layer).activation == Activation::Tanh;
        fann_set_activation_function_layer(
            peer.get(), isTanh ? FANN_SIGMOID_SYMMETRIC : FANN_SIGMOID, layer + 1);
    }
    fann_set_training_algorithm(peer.get(), setup.rowsPerStep() == 1 ? FANN_TRAIN_INCREMENTAL
                                                                     : FANN_TRAIN_BATCH);
    fann_set_train_error_function(peer.get(), FANN_ERRORFUNC_LINEAR);
    fann_set_learning_rate(peer.get(), float(setup.training.rate));
    return peer;
}

// Classes whose centres lie so close that no network separates them. sklearn_peers.py draws alike.
std::shared_ptr<const Dataset> overlappingClasses(int rows, int inputs, int outputs)
{
    Random random(1, Random::Stream::Exercise);
    Samples samples{Matrix(rows, inputs), Matrix(rows, outputs)};
    for (int row = 0; row < rows; ++row) {
        const int kind = int(random.below(std::max(2, outputs)));
        const double centre = (kind % 2 == 1 ? 0.8 : -0.8) / std::sqrt(inputs);
        for (int input = 0; input < inputs; ++input)
            samples.inputs(row, input) = centre + random.normal();
        samples.targets(row, outputs > 1 ? kind : 0) = outputs > 1 ? 1 : 2 * kind - 1;
    }
    return std::make_shared<const Dataset>(Dataset::Source{samples});
}

void timeTraining(benchmark::State &state, const Setup &setup)
{
    const std::int64_t epochs = std::max<std::int64_t>(
        5, 400'000'000 / (std::ssize(setup.network.weights()) + 100) / setup.data->rows() / 4);
    for ([[maybe_unused]] auto turn : state) {
        Run run(setup);
        run.seek({epochs});
    }
    state.SetItemsProcessed(state.iterations() * epochs * setup.data->rows());
}

void train(benchmark::State &state, const char *name)
{
    timeTraining(state, workload(name));
}

void perceptron(benchmark::State &state)
{
    const auto inputs = int(state.range(1));
    timeTraining(state, {overlappingClasses(int(state.range(0)), inputs, 1),
                         Network(inputs, {{1, Activation::Sign}}),
                         {.rule = Rule::Perceptron, .rate = 1, .shuffle = true}});
}

void softmaxUnderAdam(benchmark::State &state)
{
    timeTraining(state, {overlappingClasses(2000, 64, 10),
                         reshaped({}, 64, {{32, Activation::Relu}, {10, Activation::Softmax}}, 1),
                         {.rule = Rule::Backprop,
                          .rate = 0.001,
                          .loss = Loss::CrossEntropy,
                          .batch = 32,
                          .shuffle = true,
                          .optimizer = Optimizer::Adam}});
}

void trainFann(benchmark::State &state, const char *name)
{
    const Setup setup = workload(name);
    const Samples &samples = setup.data->training();
    const Fann peer = fannLike(setup);
    std::vector<FannData> batches;
    // FANN's quickest way through single rows is its incremental mode, on all of them at once.
    const int perCall = setup.rowsPerStep() == 1 ? samples.rows() : setup.rowsPerStep();
    for (int first = 0; first < samples.rows(); first += perCall) {
        const int count = std::min(perCall, samples.rows() - first);
        const FannData &batch =
            batches.emplace_back(fann_create_train(count, 2, 1), fann_destroy_train);
        for (int row = 0; row < count; ++row) {
            std::ranges::copy(samples.inputs.row(first + row), batch->input[row]);
            batch->output[row][0] = samples.targets(first + row, 0);
        }
    }
    for ([[maybe_unused]] auto turn : state) {
        for (const FannData &batch : batches)
            fann_train_epoch(peer.get(), batch.get());
    }
    state.SetItemsProcessed(state.iterations() * samples.rows());
}

const Grid kGrid{{{-6, 6}, {-6, 6}}, 512, 512};

void field(benchmark::State &state)
{
    const Network network = workload("spiral").network;
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(outputField(network, {kGrid.box}, kGrid));
}

void fieldFann(benchmark::State &state)
{
    const Fann peer = fannLike(workload("spiral"));
    const std::vector<Point> points = kGrid.points();
    for ([[maybe_unused]] auto turn : state) {
        for (const Point point : points) {
            std::array inputs{point.x, point.y};
            benchmark::DoNotOptimize(*fann_run(peer.get(), inputs.data()));
        }
    }
}

void hundredStarts(benchmark::State &state)
{
    const Setup setup = workload("xor");
    for ([[maybe_unused]] auto turn : state)
        trainStarts(setup, 0, 100, 5000);
}

void seekInAMillionEpochs(benchmark::State &state)
{
    Run run(workload("xor"));
    run.seek({1'000'000});
    for ([[maybe_unused]] auto turn : state)
        run.seek({(run.position().epoch + 618'033) % 1'000'000});
}

#define WITH_PEER(name)                                                                            \
    BENCHMARK_CAPTURE(train, name, #name);                                                         \
    BENCHMARK_CAPTURE(trainFann, name, #name)

WITH_PEER(xor);
WITH_PEER(small);
WITH_PEER(spiral);
WITH_PEER(wide);
// clang-format off
WITH_PEER(7x9/12);
WITH_PEER(6x6/8);
WITH_PEER(10x10/20);
WITH_PEER(8x8x8/16);
WITH_PEER(5x5/10);
WITH_PEER(12x6/9);
WITH_PEER(8x8/5);
WITH_PEER(8x8/1);
WITH_PEER(48x48/1);
WITH_PEER(100x100/1);
// clang-format on
BENCHMARK(perceptron)->Args({1000, 2})->Args({2000, 64});
BENCHMARK(softmaxUnderAdam);
BENCHMARK(field);
BENCHMARK(fieldFann);
BENCHMARK(hundredStarts)->UseRealTime();
BENCHMARK(seekInAMillionEpochs);

} // namespace
