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
                && panel != Panel::Gallery && panel != Panel::Narration && suits(panel, setup()))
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
    // The panels between the plot and the curve.
    const auto shown = [this] {
        std::vector<Panel> panels = panelsOf(this->experiment().page(), setup(), view());
        panels.erase(panels.begin());
        std::erase(panels, Panel::Curve);
        return panels;
    };
    // The second may also be none, which is the last entry of its list.
    for (const int slot : {1, 2}) {
        addRow(choice(
            QString("panel-%1").arg(slot),
            slot == 1 ? Tr::tr("First panel") : Tr::tr("Second panel"),
            [cached, slot] {
                return slot == 1 ? cached->second : cached->second + QStringList(Tr::tr("none"));
            },
            [=] {
                return slot <= std::ssize(shown()) ? indexIn(cached->first, shown()[slot - 1])
                                                   : int(cached->first.size());
            },
            [=, this](int index) {
                View next = view();
                next.panels = shown();
                index < std::ssize(cached->first) ? next.showPanel(slot, cached->first[index])
                                                  : next.panels.resize(1);
                setInView(&View::panels, next.panels);
            }));
    }
}

} // namespace plab
