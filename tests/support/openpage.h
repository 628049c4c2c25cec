#pragma once

// Opens a page with its Experiment and Player, but with no window.

#include "lessons/document/player.h"
#include "tests/support/fixtures.h"

namespace plab::testing {

struct OpenPage
{
    explicit OpenPage(Workbook workbook, const Display &display = {})
        : document(std::move(workbook)), experiment(document, 0, display)
    {}

    const Run &run() const { return experiment.snapshot()->run(); }
    // The weights of the first output neuron, with the bias first.
    std::vector<double> weights() const
    {
        const Network &network = experiment.setup().network;
        return network.rows(network.depth() - 1).front();
    }
    QUndoStack &undoStack() { return document.undoStack(); }
    bool isStill() const { return !player.isPlaying() && !player.isBusy(); }

    // Edits one weight of the first output neuron. Input 0 is the bias.
    void setWeight(int input, double value, const QString &gesture = {})
    {
        Setup setup = experiment.setup();
        setup.network[{{setup.network.depth() - 1, 0}, input}] = value;
        experiment.edit(setup, "Set a weight", gesture);
    }

    Document document;
    Experiment experiment;
    Player player{experiment};
};

// Reads a page from its TOML, and gives it wideSetup() as its data and network.
inline Workbook widePage(int rows, const QByteArray &keys)
{
    // The reader checks a task against the page's network, so it needs one to begin with.
    Workbook workbook = pageFrom(keys + R"(
data = {inputs = [[3]], targets = [[2]]}
layer = [{activation = "linear", neurons = 1}, {activation = "linear", neurons = 1}]
)");
    workbook.lesson.pages[0].variants[0].setup = wideSetup(rows);
    return workbook;
}

} // namespace plab::testing
