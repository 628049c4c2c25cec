#include "lessons/page/stepcells.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace plab {

StepCells::StepCells(Experiment &experiment, int task, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_task(task),
      m_givens(named("givens", new MarkupLabel({}, MarkupLabel::Fit::Wrap, this))),
      m_advice(plainLabel("advice", {}, this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
    m_advice->setFont(styleOf(*this).smallFont());
    m_givens->setMargin(2);
    grid->addWidget(m_advice, 0, 0, 1, -1);
    grid->addWidget(m_givens, 1, 0, 1, -1);
    experiment.watch(this, [this] { refresh(); });
}

int StepCells::rungOf(int step) const
{
    return step < std::ssize(answer().rungs) && !task()->recorded ? answer().rungs[step] : 0;
}

// A value that help has given is not the student's own, and so gets no tick.
bool StepCells::isShownWorked(int step) const
{
    return m_sheet->isWorked(step)
           || (rungOf(step) == CalculationSheet::Value && step < std::ssize(answer().entries)
               && !answer().entries[step].isEmpty());
}

void StepCells::addLine(int step)
{
    auto &grid = *static_cast<QGridLayout *>(layout());
    const StepWording &wording = m_sheet->wording();
    if (!wording.heading(step).isEmpty()) {
        auto *heading = new MarkupLabel({}, MarkupLabel::Fit::Wrap, this);
        heading->setFont(styleOf(*this).scaledFont(1, true));
        heading->setMargin(2);
        grid.setRowMinimumHeight(grid.rowCount(), 1);
        grid.addWidget(heading, grid.rowCount(), 0, 1, -1);
        m_headings.emplace_back(step, heading);
    }
    const StepLine &line =
        m_lines.emplace_back(grid, m_sheet->calculation().nameOf(step), wording.label(step),
                             wording.fullLabel(step), !task()->recorded);
    line.cell().installEventFilter(this);
    line.note().installEventFilter(this);
    connect(&line.cell(), &QLineEdit::textEdited, this, [this, step] { type(step); });
    connect(&line.helpButton(), &QToolButton::clicked, this, [this, step] { climb(step); });
}

bool StepCells::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    // Focus also moves while the page is being taken down.
    if ((type != QEvent::FocusIn && type != QEvent::FocusOut && type != QEvent::KeyPress)
        || !isVisible())
        return false;
    const auto line =
        std::ranges::find(m_lines, watched, [](const StepLine &each) { return &each.stop(); });
    if (line == m_lines.end())
        return false;
    const int step = int(line - m_lines.begin());
    if (type == QEvent::KeyPress)
        return takeKey(step, *static_cast<QKeyEvent *>(event));
    if (type == QEvent::FocusIn) {
        m_current = step;
        m_experiment.setFocus(m_sheet->wording().focus(step));
        refresh();
        emit reached(&line->stop());
    } else {
        m_experiment.setFocus({});
        if (m_typing == step)
            enter(step);
    }
    return false;
}

bool StepCells::takeKey(int step, const QKeyEvent &key)
{
    const bool isDown = key.key() == Qt::Key_Down;
    if (key.text().normalized(QString::NormalizationForm_KC) == u'?' && !task()->recorded) {
        climb(step);
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (isShownWorked(step) || (enter(step) && !m_lines[step].cell().text().isEmpty()))
            goOnFrom(step);
    } else if (!isDown && key.key() != Qt::Key_Up) {
        return false;
    } else if (const int next = step + (isDown ? 1 : -1); next >= 0 && next < m_sheet->size()) {
        m_lines[next].stop().setFocus(Qt::TabFocusReason);
    }
    return true;
}

Answer StepCells::answerOnShow() const
{
    Answer shown = answer();
    shown.entries.resize(m_lines.size());
    for (int step = 0; step < m_sheet->size(); ++step) {
        if (!isShownWorked(step))
            shown.entries[step] = m_lines[step].cell().text();
    }
    if (m_experiment.page().variants.size() > 1)
        shown.answeredOn = m_numbers.first + 1;
    return shown;
}

// Every key is kept, so that nothing is lost to a page turn or a crash.
void StepCells::type(int step)
{
    m_typing = step;
    Answer typed = answerOnShow();
    typed.submitted = false;
    m_experiment.setAnswer(m_task, typed, Tr::tr("Answer"), QString("step-%1").arg(step));
}

bool StepCells::enter(int step)
{
    QLineEdit &cell = m_lines[step].cell();
    if (!cell.text().trimmed().isEmpty()
        && !tryEdit(cell, cell.rect(), [&cell] { parseArithmetic(cell.text()); }))
        return false;
    m_typing.reset();
    Answer entered = answerOnShow();
    entered.submitted = true;
    if (!cell.text().isEmpty())
        m_experiment.setAnswer(m_task, entered, Tr::tr("Answer"), QString("step-%1").arg(step));
    refresh();
    announce(*this, cell.accessibleDescription());
    return true;
}

void StepCells::goOnFrom(int step)
{
    if (!task()->recorded && m_sheet->judge(answer())[step].verdict == StepVerdict::Wrong) {
        m_lines[step].cell().selectAll();
        return emit reached(&m_lines[step].note());
    }
    for (int next = step + 1; next < m_sheet->size(); ++next) {
        // From a worked line, Enter reads on.
        if (isShownWorked(step) || !isShownWorked(next))
            return m_lines[next].stop().setFocus(Qt::TabFocusReason);
    }
    emit finished();
}

void StepCells::climb(int step)
{
    if (isShownWorked(step))
        return;
    Answer helped = answerOnShow();
    helped.rungs.resize(m_lines.size());
    int &rung = helped.rungs[step];
    rung = std::min<int>(rung + 1, CalculationSheet::Value);
    if (helpFor(step, rung) == helpFor(step, rung - 1))
        ++rung;
    if (rung == CalculationSheet::Value) {
        helped.entries[step] = m_sheet->rightEntry(step);
        helped.submitted = true;
        m_typing.reset();
    }
    m_experiment.setAnswer(m_task, helped, Tr::tr("Show a hint"));
    announce(*this, markup::toSpoken(helpFor(step, rung)));
    emit reached(&m_lines[step].note());
}

QString StepCells::helpFor(int step, int rung)
{
    const auto [known, isNew] = m_helpTexts.try_emplace({step, rung});
    if (isNew)
        known->second = m_sheet->help(step, rung);
    return known->second;
}

void StepCells::takeNumbers()
{
    const Work &work = m_experiment.work();
    const std::pair numbers{work.answeredVariant(m_task), work.draws};
    if (std::exchange(m_numbers, numbers) == numbers && m_sheet)
        return;
    m_sheet.emplace(task(), work, m_experiment.format());
    m_helpTexts.clear();
    m_followed.clear();
    for (int step = int(m_lines.size()); step < m_sheet->size(); ++step)
        addLine(step);
    m_givens->setMarkup(m_sheet->wording().givens().join(u'\n'));
    for (const auto &[step, heading] : m_headings)
        heading->setMarkup(m_sheet->wording().heading(step));
}

void StepCells::refresh()
{
    takeNumbers();
    const std::vector<Diagnosis> found =
        task()->recorded ? std::vector<Diagnosis>(m_lines.size()) : m_sheet->judge(answer());
    const std::vector<int> needed = m_current && !task()->recorded
                                        ? m_sheet->calculation().uses(*m_current)
                                        : std::vector<int>();
    m_experiment.setReminder(needed.empty() ? QString() : m_sheet->reminder(*m_current, answer()));
    bool hasCells = false;
    for (int step = 0; step < m_sheet->size(); ++step) {
        StepLine &line = m_lines[step];
        const bool isWorked = isShownWorked(step);
        if (isWorked)
            line.showWorked(helpFor(step, CalculationSheet::Value));
        else
            line.showEntry(entryOf(step, m_typing == step ? Diagnosis() : found[step]));
        // Tab passes over worked lines, except the first. The arrows reach them all.
        line.note().setFocusPolicy(!isWorked   ? Qt::NoFocus
                                   : step == 0 ? Qt::StrongFocus
                                               : Qt::ClickFocus);
        line.setTinted(contains(needed, step));
        hasCells = hasCells || !isWorked;
    }
    const bool isExact =
        std::ranges::all_of(m_sheet->calculation().rightValues(),
                            [](double value) { return NumberFormat().isExact(value); });
    QStringList advice{isExact
                           ? Tr::tr("A cell also takes arithmetic, such as 1+2*0.5.")
                           : Tr::tr("Keep four decimals, or type arithmetic such as 1/(1+e^-2).")};
    if (!task()->recorded)
        advice << Tr::tr("Type ? for help.");
    m_advice->setText(
        hasCells ? advice.join(u' ')
                 : Tr::tr("Click a line, or use the arrow keys, to see its place in the network."));
}

StepLine::Entry StepCells::entryOf(int step, const Diagnosis &diagnosis)
{
    const bool isRight = diagnosis.verdict == StepVerdict::Right;
    const bool isWrong = diagnosis.verdict == StepVerdict::Wrong;
    StepLine::Entry entry{.text = step < std::ssize(answer().entries) ? answer().entries[step]
                                                                      : QString(),
                          .verdict = diagnosis.verdict,
                          .help = isRight ? QString() : helpFor(step, rungOf(step)),
                          .offersHelp = m_current == step && !isRight};
    try {
        if (!entry.text.isEmpty() && m_typing != step) {
            if (const TypedNumber typed = parseArithmetic(entry.text); !typed.decimals)
                entry.value = m_sheet->wording().format()(typed.value);
        }
    } catch (const Error &) {
        entry.value = Tr::tr("unreadable");
    }
    if (diagnosis.verdict == StepVerdict::Follows)
        m_followed[step] = entry.text;
    if (const auto followed = m_followed.find(step);
        isWrong && followed != m_followed.end() && followed->second == entry.text)
        entry.remark = Tr::tr("You have since changed a value that this builds on. Work it again.");
    else if (isWrong || m_current == step)
        entry.remark = m_sheet->remark(step, diagnosis);
    return entry;
}

} // namespace plab
