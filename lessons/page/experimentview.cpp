#include "lessons/page/experimentview.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/secrets.h"
#include "lessons/explain/narration.h"
#include "lessons/page/sliderbar.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QButtonGroup>

namespace plab {

ExperimentView::ExperimentView(Experiment &experiment, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_player(experiment),
      m_companion(experiment.makeCompanion())
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    if (experiment.page().variants.size() > (m_companion ? 2 : 1))
        layout->addLayout(createTabs());
    QBoxLayout *columns = inRow({{createColumn(experiment), 1}});
    layout->addLayout(columns, 1);
    if (m_companion) {
        columns->addLayout(createColumn(*m_companion), 1);
        m_companionPlayer.emplace(*m_companion).keepInStepWith(experiment);
        connect(m_companion.get(), &Experiment::interrupted, this, [this](bool mayPlayOn) {
            if (!mayPlayOn)
                m_player.pause();
        });
    }

    layout->addWidget(m_controls = new QWidget(this));
    m_runControls = new RunControls(experiment, m_player, m_controls);
    inColumn({new SliderBar(experiment, m_controls), m_runControls}, m_controls)
        ->setContentsMargins({});
}

// The widgets are deleted first, because they refer to the companion, which is a member.
ExperimentView::~ExperimentView()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QLayout *ExperimentView::createColumn(Experiment &experiment)
{
    PanelBoard *board = m_boards.emplace_back(new PanelBoard(experiment, this));
    auto *narration = new NarrationCard(experiment, this);
    m_narration = m_narration ? m_narration : narration;
    connect(board, &PanelBoard::seekRequested, this, &ExperimentView::seek);
    connect(board, &PanelBoard::exportRequested, this, &ExperimentView::exportRequested);
    QBoxLayout *column = inColumn({{board, 1}, narration});
    if (!m_companion)
        return column;

    auto *title = new MarkupLabel({}, MarkupLabel::Fit::OneLine, this);
    title->setFont(styleOf(*this).scaledFont(1.07, true));
    title->setAlignment(Qt::AlignCenter);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    experiment.watch(title, [title, &experiment] {
        title->setMarkup(variantTitle(experiment.page(), experiment.work().variant));
    });
    column->insertWidget(0, title);
    // The two cards are as tall as each other, so that the two plots line up.
    narration->keepLevelWith(*m_narration);
    return column;
}

void ExperimentView::setDress(PanelFrame::Dress dress) const
{
    for (PanelBoard *board : m_boards)
        board->setDress(dress);
}

void ExperimentView::seek(Position position)
{
    const Page &page = m_experiment.page();
    if (m_runControls->isEnabled() && !contains(page.lockControls, Control::Timeline)
        && (!page.isAssignment || canRunInWindow(page, m_experiment.work())))
        m_player.go(moveTo(position, m_experiment.snapshot()->view()));
}

QLayout *ExperimentView::createTabs()
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(2);
    auto *group = new QButtonGroup(this);
    const std::vector<Variant> &variants = m_experiment.page().variants;
    for (int index = 0; index < int(variants.size()); ++index) {
        auto *tab = new QPushButton(
            markup::toPlain(variantTitle(m_experiment.page(), index)).replace(u'&', "&&"), this);
        tab->setHidden(m_experiment.page().compare == index + 1);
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

} // namespace plab
