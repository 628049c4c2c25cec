#pragma once

// Shows a step on the network diagram: values go forward along the links, and δ comes back.

#include "lessons/plots/figures/network/diagramlabels.h"

namespace plab {

// A link that the present step uses, in the direction that its number travels.
struct Flow
{
    QLineF line;
    QString text;
    std::optional<WeightId> weight; // none for the link from the loss
    bool isBackward = false;
    Range span; // the part of the motion that it takes
};

// A walk uses one neuron's links. A whole row sweeps through the layers in turn.
std::vector<Flow> flowsOf(const DiagramLayout &layout, const Scene &scene);
// The numbers that are on their way.
void paintFlows(QPainter &painter, const std::vector<Flow> &flows, const Scene &scene);

} // namespace plab
