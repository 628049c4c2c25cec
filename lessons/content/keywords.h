#pragma once

// The keyword and the title of each value that a lesson can choose, such as an activation or a
// control. See base/enums.h for the functions that read these rows.

#include "lessons/base/enums.h"
#include "lessons/content/work.h"

namespace plab {

struct ActivationRow : EnumRow
{
    QString numpy;  // of the sums z; a hard limiter's depends on its layer, so it has none
    QString slope;  // written in terms of the output, $y$; if empty, it is shown as f′(z)
    QString symbol; // as in σ(z); if empty, the title
};

// The title is markup, and is not translated.
struct FeatureRow : EnumRow
{
    QString numpy;
};

ActivationRow rowOf(Activation activation);
FeatureRow rowOf(Feature feature);
EnumRow rowOf(AtZero atZero);
EnumRow rowOf(Frozen frozen);
EnumRow rowOf(Rule rule);
EnumRow rowOf(Update update);
EnumRow rowOf(Loss loss);
EnumRow rowOf(Reduce reduce);
EnumRow rowOf(ErrorSign sign);
EnumRow rowOf(Optimizer optimizer);
EnumRow rowOf(Verdict::Kind kind);
EnumRow rowOf(Preset preset);
EnumRow rowOf(Part part);
EnumRow rowOf(Control control);
EnumRow rowOf(Setting setting);
EnumRow rowOf(Unlock unlock);
EnumRow rowOf(PointTool tool);
EnumRow rowOf(Pace pace);

} // namespace plab
