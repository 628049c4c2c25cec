#pragma once

// Where the nodes and links of the network diagram are.

#include "lessons/plots/drawing/figure.h"

namespace plab {

struct DiagramLayout
{
    static constexpr int kMostInColumn = 8;

    struct Node
    {
        QRectF shape;
        // An input has the layer −1. The constant that feeds the biases has the index −1.
        NeuronId id;

        bool isNeuron() const { return id.layer >= 0 && id.index >= 0; }
    };
    struct Link
    {
        WeightId weight;
        QLineF line; // from the edge of one node to that of the other
    };

    DiagramLayout() = default;
    DiagramLayout(const QRectF &rect, const NetworkOptions &options, const Scene &scene);

    QRectF area;
    bool hasMaps = false;
    std::vector<double> columns; // the middle of each: the inputs, and then the layers
    std::vector<Node> nodes;
    std::vector<Link> links;
    // The node that δ starts from, on a page that walks back through the network.
    std::optional<QRectF> loss;

    // The straight link between two nodes.
    QLineF between(const Node &from, const Node &to) const;
    const Node *nodeOf(NeuronId id) const;

private:
    void placeColumns(double inputWidth, double radius, const Scene &scene);
};

} // namespace plab
