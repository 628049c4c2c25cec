#include "lessons/sandbox/panelsform.h"

#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"

namespace plab {

PanelsForm::PanelsForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "panels", Tr::tr("Panels"), parent)
{
    const auto offered = [this] {
        std::vector<Panel> panels;
        for (int index = 0; index < keywordsOf(Panel()).size(); ++index) {
            const auto panel = Panel(index);
            if (panel != Panel::InputPlane && panel != Panel::Fit && panel != Panel::Curve
                && panel != Panel::Gallery && panelInfo(panel).appliesTo(setup()))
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
        *cached = {offered(), {}};
        for (const Panel panel : cached->first)
            cached->second << panelInfo(panel).title;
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
                return int(std::ranges::find(cached->first, shown[slot]) - cached->first.begin());
            },
            [this, cached, slot, title](int index) {
                const std::vector<Panel> shown =
                    panelsOf(this->experiment().page(), setup(), view());
                changeView(title, [&](View &next) {
                    next.panels = {shown[1], shown[2]};
                    next.showPanel(slot, cached->first[index]);
                });
            });
    }
    addRow({}, boxes);
}

} // namespace plab
