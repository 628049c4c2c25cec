#pragma once

// The sandbox's controls for following a textbook.

#include "lessons/sandbox/form.h"

namespace plab {

class ConventionsForm : public Form
{
public:
    ConventionsForm(Experiment &experiment, QWidget *parent, Use use = Use::Sandbox);
};

} // namespace plab
