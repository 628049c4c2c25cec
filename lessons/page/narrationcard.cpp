#include "lessons/page/narrationcard.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/secrets.h"
#include "lessons/widgets/screenreader.h"

#include <QResizeEvent>

namespace plab {

namespace {

constexpr QMargins kCardMargins(12, 5, 8, 5);

QString whyHeldBack(const Page &page)
{
    if (page.hasTask<CalculationTask>())
        return Tr::tr("Work out the steps first; then you can run it and see.");
    if (page.hasTask<PlaneTask>() || (page.controls && page.controls->empty()))
        return Tr::tr("What the network computes stays hidden until you have answered.");
    return Tr::tr("Make your prediction first; then you can run it and see.");
}

} // namespace

NarrationCard::NarrationCard(Experiment &experiment, QWidget *parent)
    : Card(parent), m_experiment(experiment)
{
    auto figure = std::make_unique<NarrationFigure>(PanelOptions());
    m_figure = figure.get();
    m_view = new FigureView(experiment, std::move(figure));
    m_view->setParent(this);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setAccessibleName(rowOf(Panel::Narration).title);
    setObjectName("narration");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    experiment.watch(this, [this] { refresh(); });
    connect(&experiment, &Experiment::reminderChanged, this, [this] {
        refresh();
        m_view->update();
    });
}

void NarrationCard::refresh()
{
    const Readout readout = m_experiment.readout();
    m_figure->setNotice(
        !m_experiment.reminder().isEmpty() && readout.hides(Part::Controls)
            ? m_experiment.reminder()
        : withholdsControls(m_experiment.page())
            ? Tr::tr("This page cannot be run, since that would give its answer away.")
        : readout.hides(Part::Controls) ? whyHeldBack(m_experiment.page())
                                        : QString());
    const QString text = m_figure->narration(readout).text();
    if (std::exchange(m_text, text) != text && isVisible()) {
        announce(*this, markup::toSpoken(text));
        fit(false);
    }
    setVisible(!readout.snapshot.network().isEmpty() && !readout.hides(Part::Narration)
               && !contains(m_experiment.page().panels, Panel::Narration));
}

// Once a long sentence has made it grow, it keeps that room, so that the panels move only once.
void NarrationCard::fit(bool mayShrink)
{
    const int wanted = m_view->wantedHeight(rect().marginsRemoved(kCardMargins).width())
                       + kCardMargins.top() + kCardMargins.bottom();
    m_wantedHeight = mayShrink ? wanted : std::max(wanted, m_wantedHeight);
    const int level = std::max(m_wantedHeight, m_twin ? m_twin->m_wantedHeight : 0);
    setFixedHeight(level);
    if (m_twin)
        m_twin->setFixedHeight(level);
}

void NarrationCard::keepLevelWith(NarrationCard &other)
{
    m_twin = &other;
    other.m_twin = this;
}

void NarrationCard::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        fit(true);
    m_view->setGeometry(rect().marginsRemoved(kCardMargins));
}

} // namespace plab
