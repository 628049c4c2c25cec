#include <geometry/separability.h>
#include <learning/run.h>
#include <network/forward.h>

#include <cstdio>

using namespace plab;

int main()
{
    const Samples table{Matrix::fromRows({{0, 0}, {0, 1}, {1, 0}, {1, 1}}),
                        Matrix::fromRows({{0}, {1}, {1}, {0}})};
    if (separability(table).answer == Separability::Answer::Inseparable)
        std::printf("No line splits XOR. ");

    Network network(2, {{.neurons = 2}, {.neurons = 1}});
    network.setRows(0, {{0.1, 0.9, -0.7}, {-0.2, 0.6, -0.8}});
    network.setRows(1, {{0, 0.8, -0.3}});

    Run run(Setup{.data = std::make_shared<Dataset>(Dataset::Source{.training = table}),
                  .network = network,
                  .training = {.rule = Rule::Backprop, .rate = 2, .loss = Loss::CrossEntropy}});
    run.seek({.epoch = 1000});

    const Matrix outputs = predict(run.setup().network, table.inputs);
    std::printf("Two layers give");
    for (const double output : outputs.column(0))
        std::printf(" %.4f", output);
    std::printf("\n");
}
