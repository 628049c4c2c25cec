#include "lessons/page/experimentview.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/secrets.h"
#include "lessons/explain/narration.h"
#include "lessons/page/sliderbar.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QButtonGroup>

namespace plab {

ExperimentView::ExperimentView(Experiment &experiment, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_player(experiment)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    if (experiment.page().variants.size() > 1)
        layout->addLayout(createTabs());
    layout->addWidget(m_board = new PanelBoard(experiment, this), 1);

    m_narration = named("narration", new QLabel(this));
    m_narration->setTextFormat(Qt::RichText);
    m_narration->setWordWrap(true);
    m_narration->setIndent(4);
    m_narration->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A fixed size keeps the panels still while the sentence changes.
    const bool isWordy =
        experiment.page().hasAuthoredStart()
        && std::ranges::any_of(experiment.page().variants, [](const Variant &variant) {
               return variant.setup.training.goesRowByRow();
           });
    m_narration->setFixedHeight((isWordy ? 3 : 2) * fontMetrics().lineSpacing() + 2);
    m_narration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_narration);
    layout->addWidget(new SliderBar(experiment, this));
    layout->addWidget(m_runControls = new RunControls(experiment, m_player, this));

    connect(m_board, &PanelBoard::seekRequested, this, [this](Position position) {
        const Page &page = m_experiment.page();
        if (m_runControls->isEnabled() && !contains(page.lockControls, Control::Timeline)
            && (!page.isAssignment || canRunInWindow(page, m_experiment.work())))
            m_player.go(moveTo(position, m_experiment.snapshot()->view()));
    });
    experiment.watch(this, [this] { narrate(); });
}

QLayout *ExperimentView::createTabs()
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(2);
    auto *group = new QButtonGroup(this);
    const std::vector<Variant> &variants = m_experiment.page().variants;
    for (int index = 0; index < int(variants.size()); ++index) {
        const QString title =
            lessonText(m_experiment.page(), variants[index].title).replace(u'&', "&&");
        auto *tab =
            new QPushButton(title.isEmpty() ? Tr::tr("Variant %1").arg(index + 1) : title, this);
        tab->setObjectName(QString("tab-%1").arg(index + 1));
        tab->setCheckable(true);
        tab->setMinimumWidth(40);
        group->addButton(tab, index);
        layout->addWidget(tab);
    }
    layout->addStretch();
    connect(group, &QButtonGroup::idClicked, &m_experiment, &Experiment::selectVariant);
    m_experiment.watch(
        this, [this, group] { group->button(m_experiment.work().variant)->setChecked(true); });
    return layout;
}

void ExperimentView::narrate()
{
    const Readout readout = m_experiment.readout();
    const QString text =
        withholdsControls(m_experiment.page())
            ? Tr::tr("This page cannot be run, since that would give its answer away.")
        : readout.hides(Part::Controls)
            ? Tr::tr("Make your prediction first; then you can run it and see.")
            : plab::narrate(readout);
    const QString html = markup::toHtml(text);
    if (isVisible() && m_narration->text() != html)
        announce(*m_narration, markup::toPlain(text));
    m_narration->setText(html);
    fitNarration();
    m_narration->setVisible(!readout.snapshot.network().isEmpty());
}

// A long sentence first gets smaller type, and then more room. It keeps that room, so that the
// panels move only once.
void ExperimentView::fitNarration()
{
    const auto needed = [this] { return m_narration->heightForWidth(width()); };
    m_narration->setFont(font());
    if (!isVisible() || needed() <= m_narration->height())
        return;
    m_narration->setFont(styleOf(*this).scaledFont(0.85));
    m_narration->setFixedHeight(std::max(m_narration->height(), needed()));
}

} // namespace plab
