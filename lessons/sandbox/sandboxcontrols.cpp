#include "lessons/sandbox/sandboxcontrols.h"

#include "lessons/sandbox/conventionsform.h"
#include "lessons/sandbox/dataform.h"
#include "lessons/sandbox/exerciseform.h"
#include "lessons/sandbox/networkform.h"
#include "lessons/sandbox/panelsform.h"
#include "lessons/sandbox/trainingform.h"

namespace plab {

namespace {

QWidget *stacked(QWidget *controls, const QList<LayoutPart> &forms)
{
    QBoxLayout *layout = inColumn(forms, controls);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return controls;
}

} // namespace

PageView::Factory sandboxControlsFor(const Page &page, const TableActions &actions)
{
    if (!page.sandbox)
        return {};
    return [actions](Experiment &experiment, QWidget *parent) {
        auto *controls = new QWidget(parent);
        return stacked(controls, {new DataForm(experiment, actions, controls),
                                  new NetworkForm(experiment, controls),
                                  new TrainingForm(experiment, controls),
                                  new ConventionsForm(experiment, controls),
                                  new PanelsForm(experiment, controls)});
    };
}

QWidget *exerciseControls(Experiment &experiment, QWidget *parent)
{
    auto *controls = new QWidget(parent);
    auto *data = new ExerciseForm(experiment, controls);
    auto *network = new NetworkForm(experiment, controls, Form::Use::Exercise);
    return stacked(controls,
                   {data, network, new TrainingForm(experiment, controls, Form::Use::Exercise),
                    new ConventionsForm(experiment, controls)});
}

} // namespace plab
