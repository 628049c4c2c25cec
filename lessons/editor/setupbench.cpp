#include "lessons/editor/setupbench.h"

#include "lessons/content/setupedits.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/plots/figures/truthtable.h"
#include "lessons/sandbox/conventionsform.h"
#include "lessons/sandbox/dataform.h"
#include "lessons/sandbox/exerciseform.h"
#include "lessons/sandbox/networkform.h"
#include "lessons/sandbox/trainingform.h"
#include "lessons/widgets/tablepanel.h"
#include "lessons/widgets/theme.h"

#include <QRandomGenerator>

namespace plab {

namespace {

// Nothing on it is locked or hidden, whatever the lesson's page does.
Page benchPage(const Setup &setup, const Notation &notation)
{
    return {.notation = notation, .sandbox = true, .variants = {{{}, setup}}};
}

} // namespace

SetupBench::SetupBench(const Setup &setup, const TableImport &importTable, QWidget *parent)
    : QWidget(parent), m_document({{.pages = {benchPage(setup, {})}}, {{}}}),
      m_experiment(m_document, 0), m_signalled(setup)
{
    const auto import = [this, importTable](bool isPasted) {
        if (const std::optional<Setup> imported = importTable(isPasted))
            m_experiment.restartWith(*imported, {});
    };
    const TableActions tables{std::bind_front(import, false), std::bind_front(import, true)};
    constexpr Form::Use kUse = Form::Use::Lesson;
    m_sections = {columnWidget({new DataForm(m_experiment, tables, this, kUse),
                                new ExerciseForm(m_experiment, this, kUse),
                                createTable(TruthTable::ofDataAlone(), "setup-rows",
                                            Tr::tr("Inputs and targets")),
                                DataForm::moreForLesson(m_experiment, this)},
                               this),
                  columnWidget({new NetworkForm(m_experiment, this, kUse),
                                createTable(makeFigure(Panel::Weights, {}), "setup-weights",
                                            Tr::tr("Weights")),
                                createWeightButtons()},
                               this),
                  columnWidget({new TrainingForm(m_experiment, this, kUse),
                                new ConventionsForm(m_experiment, this, kUse)},
                               this)};
    inColumn({m_sections[0], m_sections[1], m_sections[2]}, this)->setContentsMargins({});
    connect(&m_experiment, &Experiment::changed, this, &SetupBench::signalEdit,
            Qt::QueuedConnection);
}

// The forms hold on to the experiment, which would otherwise go first.
SetupBench::~SetupBench()
{
    qDeleteAll(m_sections);
}

QWidget *SetupBench::createTable(std::unique_ptr<Figure> figure, const QString &name,
                                 const QString &heading)
{
    auto *table = named(name, new TablePanel(m_experiment, std::move(figure)), heading);
    table->grid().setAccessibleName(heading);
    QWidget *group = columnWidget({groupHeading(heading, this), table}, this);
    group->layout()->setContentsMargins(0, 8, 0, 8);
    m_experiment.watch(table, [table] {
        const double unit = styleOf(*table->parentWidget()).unit();
        table->setFixedHeight(std::min(table->wantedHeight(int(360 * unit)), int(280 * unit)));
    });
    return group;
}

QWidget *SetupBench::createWeightButtons()
{
    const auto setWeights = [this](const Network &network) {
        m_experiment.restartWith({setup().data, network, setup().training}, {});
    };
    const auto draw = [this, setWeights] {
        setWeights(withFreshNumbers(setup(), QRandomGenerator::global()->generate64()).network);
    };
    const auto zero = [this, setWeights] {
        setWeights(Network(setup().network.inputs(), setup().network.layers()));
    };
    return rowWidget({pushButton("round-weights", Tr::tr("Draw round weights"), this, draw),
                      pushButton("zero-weights", Tr::tr("Set all to zero"), this, zero)},
                     this);
}

void SetupBench::load(const Setup &setup, const Notation &notation)
{
    m_signalled = setup;
    m_loadGesture = m_document.newGesture();
    Work work;
    work.setRun(Run(setup));
    m_document.replacePage(0, benchPage(setup, notation), work);
    m_document.changeQuietly(0, work);
}

void SetupBench::showSection(Section section)
{
    for (int index = 0; index < m_sections.size(); ++index)
        m_sections[index]->setVisible(index == int(section));
}

QString SetupBench::gesture()
{
    return QString("%1/%2").arg(m_loadGesture).arg(m_document.undoStack().index());
}

void SetupBench::finishEditing()
{
    for (PanelBody *table : findChildren<PanelBody *>())
        table->finishEditing();
    // A form's field takes in its text when it loses the keyboard.
    if (QWidget *field = window()->focusWidget(); isAncestorOf(field)) {
        field->clearFocus();
        field->setFocus();
    }
    signalEdit();
}

void SetupBench::signalEdit()
{
    if (std::exchange(m_signalled, setup()) != setup())
        emit edited();
}

} // namespace plab
