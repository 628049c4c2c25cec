#pragma once

// The sandbox's controls for training.

#include "lessons/sandbox/form.h"

namespace plab {

// How the network learns, and when it stops. Every change takes effect mid-run.
class TrainingForm : public Form
{
public:
    TrainingForm(Experiment &experiment, QWidget *parent, Use use = Use::Sandbox);

private:
    const Training &training() const { return setup().training; }
    void addPin();
    void addLoss();
    void addBatch();
    void addDescent();
    void addPenalty();
    void addStops();
};

} // namespace plab
