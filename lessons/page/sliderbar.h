#pragma once

// The row of sliders that some pages have under their panels.

#include "lessons/document/experiment.h"

#include <QWidget>

namespace plab {

// The page's sliders: for a setting, the line's pose, or how a figure looks.
class SliderBar : public QWidget
{
public:
    SliderBar(Experiment &experiment, QWidget *parent);
};

} // namespace plab
