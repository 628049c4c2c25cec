#include "lessons/sandbox/panelsform.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"

namespace plab {

PanelsForm::PanelsForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "panels", Tr::tr("Panels"), parent)
{
    const auto offered = [this] {
        std::vector<Panel> panels;
        for (const Panel panel : allOf<Panel>()) {
            if (panel != Panel::InputPlane && panel != Panel::Fit && panel != Panel::Curve
                && panel != Panel::Gallery && suits(panel, setup()))
                panels.push_back(panel);
        }
        return panels;
    };
    // The list is asked for on every frame of a run, and changes only with the setup's shape.
    const auto cached = std::make_shared<std::pair<std::vector<Panel>, QStringList>>();
    const auto shape = std::make_shared<std::tuple<const Dataset *, std::vector<Layer>, Rule>>();
    onChange([=, this] {
        const std::tuple now{setup().data.get(), setup().network.layers(), setup().training.rule};
        if (std::exchange(*shape, now) == now)
            return;
        *cached = {offered(), titlesOf(offered())};
    });
    QList<QWidget *> boxes;
    for (const int slot : {1, 2}) {
        const QString title =
            slot == 1 ? Tr::tr("Panel beside the plot") : Tr::tr("Panel under the plot");
        boxes << choice(
            QString("panel-%1").arg(slot), title, [cached] { return cached->second; },
            [this, cached, slot] {
                const std::vector<Panel> shown =
                    panelsOf(this->experiment().page(), setup(), view());
                return indexIn(cached->first, shown[slot]);
            },
            [this, cached, slot](int index) {
                const std::vector<Panel> shown =
                    panelsOf(this->experiment().page(), setup(), view());
                View next = view();
                next.panels = {shown[1], shown[2]};
                next.showPanel(slot, cached->first[index]);
                setInView(&View::panels, next.panels);
            });
    }
    addRow({}, boxes);
}

} // namespace plab
