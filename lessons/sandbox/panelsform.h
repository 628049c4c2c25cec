#pragma once

// The sandbox's choice of panels.

#include "lessons/sandbox/form.h"

namespace plab {

// Which panels the sandbox shows beside its plot.
class PanelsForm : public Form
{
public:
    PanelsForm(Experiment &experiment, QWidget *parent);
};

} // namespace plab
