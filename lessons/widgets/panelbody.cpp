#include "lessons/widgets/panelbody.h"

#include "lessons/widgets/theme.h"

#include <QEvent>

#include <cmath>

namespace plab {

PanelBody::PanelBody(Experiment &experiment, std::unique_ptr<Figure> figure)
    : m_experiment(experiment), m_figure(std::move(figure)), m_style(styleOf(*this))
{}

Scene PanelBody::scene() const
{
    auto *self = const_cast<PanelBody *>(this);
    Scene shown{m_experiment.readout(), m_style, m_experiment.focus()};
    shown.delivery.notify = [self] { self->outdate(); };
    shown.pixelsPerUnit = devicePixelRatio();
    shown.isAnimated = m_experiment.isAnimated();
    const Page &page = m_experiment.page();
    const auto planes = std::ranges::count_if(page.panels, [](Panel panel) {
        return panel == Panel::InputPlane || panel == Panel::HiddenPlane || panel == Panel::Morph;
    });
    shown.planeLegendLines = page.compare || planes > 1 ? 2 : 0;
    return shown;
}

int PanelBody::wantedHeight(int width) const
{
    // In the page's type, since a table with room to spare enlarges its own.
    const Style usual = styleOf(*parentWidget());
    const Scene shown{m_experiment.readout(), usual, {}, std::nullopt, scene().delivery};
    return int(std::ceil(m_figure->heightFor(width, shown)));
}

void PanelBody::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_style = styleOf(*this);
}

void PanelBody::select(const Focus &focus) const
{
    View view = m_experiment.snapshot()->view();
    if (focus.weight)
        view.weight = focus.weight;
    else if (focus.row)
        view.row = *focus.row;
    else if (!focus.neuron && m_experiment.page().pace == Pace::Update)
        view.row = -1;
    m_experiment.look(view);
}

} // namespace plab
