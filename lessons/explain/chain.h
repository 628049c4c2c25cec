#pragma once

// The chain rule for one weight and one row: the numbers that lie between the weight and the loss,
// and the slope of each link.

#include "lessons/explain/focus.h"
#include "lessons/explain/readout.h"

namespace plab {

struct Chain
{
    struct Node
    {
        QString name;
        double value = 0;
        double reach = 0; // how far it moves for each unit that the weight moves
        Focus focus;
    };
    // A node, with the slope of the link that leads to it.
    struct Step
    {
        double slope = 0;
        Node node;
    };
    // One way on from the weight's neuron, and the slope of its last link, into the loss.
    struct Path
    {
        std::vector<Step> steps; // none for the path that stands for all those not shown
        double lastSlope = 0;
        int others = 0; // how many neurons that path stands for
    };

    Node weight;
    std::vector<Step> trunk; // the neuron's sum and output, which all paths share
    std::vector<Path> paths;
    Node loss;
    bool skipsLayers = false; // the paths' last links pass through further layers
};

Chain chainOf(const Readout &readout, WeightId weight, int row);
// The decimals that the slopes need for a calculator to get the loss's slope from them.
int decimalsFor(const Chain &chain, const NumberFormat &format);
// Such as 2 × 0.25 × (1 × 0.25 × (−0.5) + …), with each slope worded by the function.
QString productOf(const Chain &chain, const std::function<QString(double)> &textOf);

} // namespace plab
