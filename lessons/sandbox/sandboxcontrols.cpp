#include "lessons/sandbox/sandboxcontrols.h"

#include "lessons/sandbox/conventionsform.h"
#include "lessons/sandbox/dataform.h"
#include "lessons/sandbox/networkform.h"
#include "lessons/sandbox/panelsform.h"
#include "lessons/sandbox/trainingform.h"

namespace plab {

PageView::ControlsFactory sandboxControlsFor(const Page &page, const TableActions &actions)
{
    if (!page.sandbox)
        return {};
    return [actions](Experiment &experiment, QWidget *parent) {
        auto *controls = new QWidget(parent);
        QBoxLayout *layout = inColumn(
            {new DataForm(experiment, actions, controls), new NetworkForm(experiment, controls),
             new TrainingForm(experiment, controls), new ConventionsForm(experiment, controls),
             new PanelsForm(experiment, controls)},
            controls);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        return controls;
    };
}

} // namespace plab
