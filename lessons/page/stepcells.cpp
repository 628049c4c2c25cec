#include "lessons/page/stepcells.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/explain/narration.h"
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

StepCells::StepCells(Experiment &experiment, QWidget *parent)
    : QWidget(parent), m_experiment(experiment)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    m_givens = named("givens", new MarkupLabel({}, MarkupLabel::Fit::Wrap, this));
    m_givens->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(m_givens, 0, 0, 1, -1);
    experiment.watch(this, [this] { refresh(); });
}

void StepCells::addLine(QGridLayout &grid, int step)
{
    if (!m_sheet->wording().heading(step).isEmpty()) {
        auto *heading = new MarkupLabel({}, MarkupLabel::Fit::Wrap, this);
        heading->setFont(styleOf(*this).scaledFont(1, true));
        heading->setMargin(2);
        grid.addWidget(heading, grid.rowCount(), 0, 1, -1);
        m_headings.emplace_back(step, heading);
    }
    Line &line = m_lines.emplace_back();
    if (!m_sheet->isWorked(step))
        addCell(grid, step, grid.rowCount());
    line.note = named("note-" + m_sheet->calculation().nameOf(step),
                      new MarkupLabel({}, MarkupLabel::Fit::Wrap, this));
    line.note->setMargin(2);
    grid.addWidget(line.note, grid.rowCount(), 0, 1, -1);
}

void StepCells::addCell(QGridLayout &grid, int step, int row)
{
    const QString name = m_sheet->calculation().nameOf(step);
    const QString spoken = markup::toSpoken(m_sheet->wording().fullLabel(step));
    Line &line = m_lines[step];
    auto *label =
        new MarkupLabel(m_sheet->wording().label(step) + " =", MarkupLabel::Fit::OneLine, this);
    line.cell = named(name, new QLineEdit(this), spoken);
    line.cell->setMaxLength(200);
    line.cell->setMinimumWidth(40);
    line.cell->installEventFilter(this);
    line.verdict = plainLabel("verdict-" + name, {}, this);
    line.verdict->setWordWrap(false);
    line.verdict->setMinimumWidth(fontMetrics().horizontalAdvance("✓ −0.0000"));
    line.help = named("help-" + name, new QToolButton(this), Tr::tr("Help with %1").arg(spoken));
    line.help->setText("?");
    line.help->setToolTip(Tr::tr("Shows the formula, then its numbers, and then the value. You can "
                                 "also type a question mark."));
    line.help->setFocusPolicy(Qt::NoFocus);
    QSizePolicy keepsRoom = line.help->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(!isRecorded());
    line.help->setSizePolicy(keepsRoom);
    grid.addWidget(label, row, 0, Qt::AlignRight);
    grid.addWidget(line.cell, row, 1);
    grid.addWidget(line.verdict, row, 2);
    grid.addWidget(line.help, row, 3);
    connect(line.cell, &QLineEdit::textEdited, this, [this, step] { type(step); });
    connect(line.cell, &QLineEdit::returnPressed, this, [this, step] {
        if (enter(step))
            goOnFrom(step);
    });
    connect(line.help, &QToolButton::clicked, this, [this, step] { climb(step); });
}

bool StepCells::eventFilter(QObject *watched, QEvent *event)
{
    const auto line = std::ranges::find(m_lines, watched, &Line::cell);
    const int step = int(line - m_lines.begin());
    // Focus also moves while the page is being taken down.
    if (line == m_lines.end() || !isVisible())
        return false;
    if (event->type() == QEvent::FocusIn) {
        m_current = step;
        m_experiment.setFocus(m_sheet->wording().focus(step));
        refresh();
        emit reached(line->cell);
    } else if (event->type() == QEvent::FocusOut) {
        m_experiment.setFocus({});
        if (m_typing == step)
            enter(step);
    } else if (event->type() == QEvent::KeyPress) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (key.text().normalized(QString::NormalizationForm_KC) == u'?' && !isRecorded())
            climb(step);
        else if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up)
            focusNextPrevChild(key.key() == Qt::Key_Down);
        else
            return false;
        return true;
    }
    return false;
}

Answer StepCells::answerOnShow() const
{
    Answer answer = m_experiment.work().answer;
    answer.entries.clear();
    for (const Line &line : m_lines)
        answer.entries.push_back(line.cell ? line.cell->text() : QString());
    if (m_experiment.page().variants.size() > 1)
        answer.answeredOn = m_numbers.first + 1;
    return answer;
}

// Every key is kept, so that nothing is lost to a page turn or a crash.
void StepCells::type(int step)
{
    m_typing = step;
    Answer answer = answerOnShow();
    answer.submitted = false;
    m_experiment.setAnswer(answer, Tr::tr("Answer"), QString("step-%1").arg(step));
}

bool StepCells::enter(int step)
{
    QLineEdit &cell = *m_lines[step].cell;
    if (!cell.text().trimmed().isEmpty()
        && !tryEdit(cell, cell.rect(), [&cell] { parseArithmetic(cell.text()); }))
        return false;
    m_typing.reset();
    Answer answer = answerOnShow();
    answer.submitted = true;
    if (!cell.text().isEmpty() && answer != m_experiment.work().answer)
        m_experiment.setAnswer(answer, Tr::tr("Answer"), QString("step-%1").arg(step));
    refresh();
    announce(*this, cell.accessibleDescription());
    return true;
}

void StepCells::goOnFrom(int step)
{
    if (!isRecorded()
        && m_sheet->judge(m_experiment.work().answer)[step].verdict == StepVerdict::Wrong) {
        m_lines[step].cell->selectAll();
        return emit reached(m_lines[step].note);
    }
    const std::vector<int> asked = m_sheet->askedSteps();
    if (const auto next = std::ranges::upper_bound(asked, step); next != asked.end())
        m_lines[*next].cell->setFocus(Qt::TabFocusReason);
    else
        emit finished();
}

void StepCells::climb(int step)
{
    Answer answer = answerOnShow();
    answer.rungs.resize(m_lines.size());
    int &rung = answer.rungs[step];
    rung = std::min<int>(rung + 1, CalculationSheet::Value);
    if (helpFor(step, rung) == helpFor(step, rung - 1))
        ++rung;
    if (rung == CalculationSheet::Value) {
        answer.entries[step] = m_sheet->rightEntry(step);
        answer.submitted = true;
        m_typing.reset();
    }
    m_experiment.setAnswer(answer, Tr::tr("Show a hint"));
    announce(*this, markup::toSpoken(helpFor(step, rung)));
    emit reached(m_lines[step].note);
}

QString StepCells::helpFor(int step, int rung)
{
    const auto [known, isNew] = m_helpTexts.try_emplace({step, rung});
    if (isNew)
        known->second = m_sheet->help(step, rung);
    return known->second;
}

void StepCells::refresh()
{
    const Work &work = m_experiment.work();
    const std::pair numbers{work.answeredVariant(), work.answer.draws};
    if (!m_sheet || numbers != m_numbers
        || m_sheet->wording().format().decimals < m_experiment.format().decimals) {
        m_numbers = numbers;
        m_sheet.emplace(m_experiment.page(), work, m_experiment.format());
        m_helpTexts.clear();
        for (int step = int(m_lines.size()); step < m_sheet->size(); ++step)
            addLine(*static_cast<QGridLayout *>(layout()), step);
        m_givens->setMarkup(m_sheet->wording().givens().join(u'\n'));
        for (const auto &[step, heading] : m_headings)
            heading->setMarkup(m_sheet->wording().heading(step));
    }
    const std::vector<Diagnosis> found =
        isRecorded() ? std::vector<Diagnosis>(m_lines.size()) : m_sheet->judge(work.answer);
    const std::vector<int> needed =
        m_current && !isRecorded() ? m_sheet->calculation().uses(*m_current) : std::vector<int>();
    for (int step = 0; step < m_sheet->size(); ++step)
        refreshLine(step, m_typing == step ? Diagnosis() : found[step], contains(needed, step));
}

void StepCells::refreshLine(int step, const Diagnosis &diagnosis, bool isNeeded)
{
    const Style style = styleOf(*this);
    const Line &line = m_lines[step];
    QWidget &lit = line.cell ? static_cast<QWidget &>(*line.cell) : *line.note;
    QPalette colours = lit.palette();
    const QColor ground = isNeeded    ? faded(style.accent, 0.14)
                          : line.cell ? palette().color(QPalette::Base)
                                      : QColor(Qt::transparent);
    if (const auto role = line.cell ? QPalette::Base : QPalette::Window;
        colours.color(role) != ground) {
        colours.setColor(role, ground);
        lit.setPalette(colours);
    }
    if (!line.cell) {
        line.note->setAutoFillBackground(true);
        return line.note->setMarkup(helpFor(step, CalculationSheet::Value));
    }

    const Answer &answer = m_experiment.work().answer;
    const QString entry = step < std::ssize(answer.entries) ? answer.entries[step] : QString();
    if (line.cell->text() != entry)
        line.cell->setText(entry);
    const bool isRight = diagnosis.verdict == StepVerdict::Right;
    const bool isWrong = diagnosis.verdict == StepVerdict::Wrong;
    const QString word = isRight || isWrong  ? verdictWord(isRight)
                         : diagnosis.verdict ? Tr::tr("follows")
                                             : QString();
    const QString sign = isRight ? "✓ " : isWrong ? "✗ " : diagnosis.verdict ? "(✓) " : "";
    QString value;
    try {
        // The student needs the result of their arithmetic for the next step.
        if (!entry.isEmpty() && m_typing != step) {
            if (const TypedNumber typed = parseArithmetic(entry); !typed.decimals)
                value = m_sheet->wording().format()(typed.value);
        }
    } catch (const Error &) {
        value = Tr::tr("unreadable");
    }
    line.verdict->setText(sign + (value.isEmpty() && !isRight && !isWrong ? word : value));
    setTextColour(*line.verdict, isRight ? style.right : isWrong ? style.wrong : style.muted);

    const int rung = step < std::ssize(answer.rungs) && !isRecorded() ? answer.rungs[step] : 0;
    QStringList notes{isWrong || m_current == step ? m_sheet->remark(step, diagnosis) : QString(),
                      !isRight || rung == CalculationSheet::Value ? helpFor(step, rung)
                                                                  : QString()};
    notes.removeAll(QString());
    line.note->setMarkup(notes.join(u'\n'));
    line.note->setHidden(notes.isEmpty());
    setTextColour(*line.note, isWrong && rung == 0 ? style.wrong : style.ink);
    line.help->setVisible(m_current == step && !isRight && !isRecorded());
    line.cell->setAccessibleDescription(
        (QStringList{value, word} + QStringList(markup::toSpoken(notes.join(u' '))))
            .join(u' ')
            .simplified());
}

} // namespace plab
