#include "lessons/sandbox/sandboxcontrols.h"

#include "lessons/sandbox/dataform.h"
#include "lessons/sandbox/networkform.h"
#include "lessons/sandbox/panelsform.h"
#include "lessons/sandbox/trainingform.h"

#include <QVBoxLayout>

namespace plab {

PageView::ControlsFactory sandboxControlsFor(const Page &page, const TableActions &actions)
{
    if (!page.sandbox)
        return {};
    return [actions](Experiment &experiment, QWidget *parent) {
        auto *controls = new QWidget(parent);
        auto *data = new DataForm(experiment, controls);
        QObject::connect(data, &DataForm::openRequested, actions.open);
        QObject::connect(data, &DataForm::pasteRequested, actions.paste);
        auto *layout = new QVBoxLayout(controls);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(data);
        layout->addWidget(new NetworkForm(experiment, controls));
        layout->addWidget(new TrainingForm(experiment, controls));
        layout->addWidget(new PanelsForm(experiment, controls));
        return controls;
    };
}

} // namespace plab
