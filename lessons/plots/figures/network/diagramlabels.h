#pragma once

// Chooses the labels of the network diagram, and places them so that none touches another. Where
// they do not fit, they get shorter, then smaller, and are at last shown only when pointed at.

#include "lessons/plots/drawing/labelplacer.h"
#include "lessons/plots/figures/network/diagramlayout.h"

namespace plab {

struct DiagramLabel
{
    enum class Kind { Weight, Bias, Value, Delta };

    Kind kind{};
    WeightId id; // for a value or a δ, only the neuron counts
    QString text;
    QRectF rect;
    Font font;

    // In ems. A minus needs more, or it would pass for one of its link's dashes.
    static double marginFor(const QString &text) { return text.startsWith(u'−') ? 0.8 : 0.4; }
};

std::vector<DiagramLabel> diagramLabels(const DiagramLayout &layout, const NetworkOptions &options,
                                        const Scene &scene);

// The row whose values the diagram shows, if any.
std::optional<int> diagramRow(const Scene &scene);
// A node's value for that row, and its δ once the walk back has reached it. Empty if there is none.
class DiagramNumbers
{
public:
    explicit DiagramNumbers(const Scene &scene);

    QString value(NeuronId id) const;
    QString delta(NeuronId id) const;

private:
    const Scene &m_scene;
    std::optional<int> m_row;
    std::vector<LayerValues> m_values;
    Rows m_deltas;
};

} // namespace plab
