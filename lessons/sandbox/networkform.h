#pragma once

// The sandbox's controls for the network.

#include "lessons/sandbox/form.h"

namespace plab {

// The layers: their number, sizes and activations, and which are frozen.
class NetworkForm : public Form
{
public:
    NetworkForm(Experiment &experiment, QWidget *parent, Use use = Use::Sandbox);

private:
    int hiddenLayers() const { return setup().network.depth() - 1; }
    // A row that is not in use reads the output layer.
    const Layer &layer(int index) const
    {
        return setup().network.layer(std::min(index, hiddenLayers()));
    }
    template <typename Value>
    void setInLayer(int index, Value Layer::*member, Value value, const QString &description) const;
    void addActivations();
    void addSizes();
    void setDepth(int hidden) const;
    QWidget *activationChoice(int index);
    QWidget *frozenCheck(int index);

    Use m_use{};
};

} // namespace plab
