#include "app/dialogs/marking/answerstab.h"

#include "app/dialogs/marking/attemptview.h"
#include "app/dialogs/marking/columnview.h"
#include "app/dialogs/marking/markstable.h"
#include "lessons/base/markup.h"
#include "lessons/base/numberinput.h"
#include "lessons/print/reviewblocks.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QComboBox>
#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QStringListModel>
#include <QTreeWidget>

#include <QShowEvent>
#include <ranges>

namespace plab {

namespace {

QLabel *labelFor(QWidget &field, const QString &text)
{
    auto *label = new QLabel(text, field.parentWidget());
    label->setBuddy(&field);
    return label;
}

// What the teacher alone should know of an answer.
QStringList cautionsOn(const MarkSheet::Row &row, int column)
{
    const MarkSheet::FinalMark &mark = row.finalMarks[column];
    QStringList cautions = row.notes;
    if (!mark.likeness.isEmpty())
        cautions << Tr::tr("Note: %1.").arg(mark.likeness);
    if (const std::optional<TeacherMark> &old = mark.outdated;
        old && row.standing != Standing::Replaced) {
        cautions << Tr::tr("The answer has changed since you marked it. You had given: %1")
                        .arg(((old->points ? Tr::tr("%1 of %2")
                                                     .arg(pointsText(*old->points),
                                                          pointsInWords(old->outOf))
                                                 + ". "
                                           : QString())
                              + old->comment)
                                 .trimmed());
    }
    return cautions;
}

} // namespace

AnswersTab::AnswersTab(ClassMarking &marking, const Display &display, QWidget *parent)
    : QWidget(parent), m_marking(marking), m_display(display),
      m_question(named("question", new QComboBox(this), Tr::tr("Question"))),
      m_students(roomyList("students", Tr::tr("Students"), this)),
      m_review(named("review", new ColumnView(std::bind_front(&AnswersTab::fillReview, this), this),
                     Tr::tr("The answer beside the key")))
{
    const double unit = styleOf(*this).unit();
    m_question->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_question->setMinimumContentsLength(40);
    m_progress = plainLabel("marking-progress", {}, this);
    m_progress->setForegroundRole(QPalette::PlaceholderText);
    m_progress->setContentsMargins(8, 0, 0, 0);
    m_students->setColumnCount(2);
    m_students->setHeaderHidden(true);
    m_students->setFixedWidth(int(226 * unit));
    m_students->header()->setStretchLastSection(false);
    m_students->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_students->setColumnWidth(1, int(62 * unit));
    m_review->setMinimumWidth(int(330 * unit));
    m_middle = inRow({m_students, {m_review, 6}});
    inColumn({inRow({labelFor(*m_question, Tr::tr("&Question")), m_question, {m_progress, 1}}),
              {m_middle, 1},
              createEntries()},
             this)
        ->setContentsMargins(2, 10, 2, 2);

    connect(m_question, &QComboBox::currentIndexChanged, this, [this] {
        if (m_isFilling)
            return;
        const std::optional<int> first = nextUnmarked(column(), 0);
        showAnswer(first ? m_rows[*first] : row(), column());
        m_question->setFocus();
    });
    connect(m_students, &QTreeWidget::currentItemChanged, this, &AnswersTab::showCurrent);
    connect(m_students, &QTreeWidget::itemActivated, m_points, qOverload<>(&QWidget::setFocus));
    connect(&marking, &ClassMarking::sheetReplaced, this, &AnswersTab::fillQuestions);
    connect(&marking, &ClassMarking::markChanged, this, &AnswersTab::refreshProgress);
    fillQuestions();
}

QLayout *AnswersTab::createEntries()
{
    constexpr int kLongestComment = 2000;
    m_points = named("points", new QLineEdit(this), Tr::tr("Points"));
    m_points->setFixedWidth(6 * fontInfo().pixelSize());
    m_points->setAlignment(Qt::AlignCenter);
    m_outOf = plainLabel("out-of", {}, this);
    m_outOf->setWordWrap(false);
    m_points->setMaxLength(12);
    m_outOf->setContentsMargins(0, 0, 14, 0);
    m_comment = named("comment", new QLineEdit(this), Tr::tr("Comment"));
    m_comment->setMaxLength(kLongestComment);
    m_comment->setPlaceholderText(Tr::tr("For the student’s feedback"));
    m_earlierComments = new QStringListModel(this);
    auto *completer = new QCompleter(m_earlierComments, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    m_comment->setCompleter(completer);
    for (QLineEdit *entry : {m_points, m_comment}) {
        connect(entry, &QLineEdit::textChanged, this, &AnswersTab::keepEntries);
        // Queued, so that a completion which the same key accepts goes to this student.
        connect(entry, &QLineEdit::returnPressed, this, &AnswersTab::goOn, Qt::QueuedConnection);
    }
    const auto stepButton = [this](const char *name, const QString &text, int direction,
                                   Qt::Key key) {
        QPushButton *button = pushButton(name, text, this, [=, this] { step(direction); });
        button->setToolTip(QKeySequence(Qt::ALT | key).toString(QKeySequence::NativeText));
        new QShortcut(Qt::ALT | key, this, button, &QPushButton::click);
        return button;
    };
    return inRow(
        {labelFor(*m_points, Tr::tr("&Points")),
         m_points,
         m_outOf,
         labelFor(*m_comment, Tr::tr("&Comment")),
         {m_comment, 1},
         stepButton("previous-student", Tr::tr("‹ Back", "to the student before"), -1, Qt::Key_Up),
         stepButton("next-student", Tr::tr("Next ›", "student"), 1, Qt::Key_Down)});
}

int AnswersTab::row() const
{
    const int place = m_students->currentIndex().row();
    return place < 0 || column() < 0 ? -1 : m_rows[place];
}

int AnswersTab::column() const
{
    return m_question->currentIndex();
}

void AnswersTab::fillQuestions()
{
    const MarkSheet &sheet = m_marking.sheet();
    {
        const QScopedValueRollback filling(m_isFilling, true);
        const int earlier = column();
        m_students->clear();
        m_question->clear();
        for (const MarkSheet::Column &task : sheet.columns())
            m_question->addItem(markup::toPlain(task.title));
        m_question->setCurrentIndex(std::clamp(earlier, 0, std::max(0, m_question->count() - 1)));
        m_rows.clear();
        for (const auto &[index, row] : std::views::enumerate(sheet.rows())) {
            if (!row.marks.empty())
                m_rows.push_back(int(index));
        }
        std::ranges::stable_sort(m_rows, [&sheet](int a, int b) {
            return nameOfRow(sheet.rows()[a]).localeAwareCompare(nameOfRow(sheet.rows()[b])) < 0;
        });
        std::ranges::stable_partition(m_rows, [&sheet](int index) {
            return sheet.rows()[index].standing != Standing::Replaced;
        });
        fillStudents();
    }
    showCurrent();
}

void AnswersTab::fillStudents()
{
    for (const int index : m_rows) {
        const MarkSheet::Row &row = m_marking.sheet().rows()[index];
        auto *item = new QTreeWidgetItem(m_students, {nameOfRow(row).simplified()});
        item->setTextAlignment(1, Qt::AlignTrailing | Qt::AlignVCenter);
        if (row.standing != Standing::Counts)
            item->setForeground(0, styleOf(*this).muted);
        if (row.file == m_shownFile)
            m_students->setCurrentItem(item);
    }
}

// The first visit leads to the first answer that waits for a mark.
void AnswersTab::showEvent(QShowEvent *event)
{
    if (event->spontaneous() || m_rows.empty())
        return;
    for (int task = 0; task < m_question->count() && row() < 0; ++task) {
        if (const std::optional<int> place = nextUnmarked(task, 0))
            return showAnswer(m_rows[*place], task);
    }
    showAnswer(row() < 0 ? m_rows.front() : row(), column());
}

void AnswersTab::showAnswer(int row, int column)
{
    {
        const QScopedValueRollback filling(m_isFilling, true);
        m_question->setCurrentIndex(column);
        m_students->setCurrentItem(m_students->topLevelItem(row < 0 ? 0 : indexIn(m_rows, row)));
    }
    showCurrent();
    m_points->setFocus();
    m_points->selectAll();
}

void AnswersTab::showCurrent()
{
    if (m_isFilling)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    delete std::exchange(m_attempt, nullptr);
    refreshProgress();
    m_review->refresh();
    m_review->verticalScrollBar()->setValue(0);
    if (row() < 0)
        return;
    const MarkSheet &sheet = m_marking.sheet();
    const MarkSheet::Row &student = sheet.rows()[row()];
    const Mark &own = student.marks[column()];
    const MarkSheet::FinalMark &mark = student.finalMarks[column()];
    m_shownFile = student.file;
    m_pointsOnArrival = mark.isTeachers ? mark.points : std::nullopt;
    m_wasUnmarked = !mark.points;
    m_points->setText(m_pointsOnArrival ? pointsText(*m_pointsOnArrival) : QString());
    m_points->setPlaceholderText(own.points ? pointsText(*own.points) : own.isAnswered ? "?" : "0");
    sayBesidePoints({});
    // The comment on an earlier answer is kept along with the new points, unless it is changed.
    m_comment->setText(mark.outdated && !mark.points ? mark.outdated->comment : mark.comment);
    QStringList comments;
    for (const int other : m_rows)
        comments << sheet.rows()[other].finalMarks[column()].comment;
    comments.removeDuplicates();
    comments.removeAll(QString());
    m_earlierComments->setStringList(comments);
    if (!own.page->variants.empty()) {
        m_attempt = new AttemptView(own, m_display, this);
        m_middle->addWidget(m_attempt, 5);
    }
    announce(*m_review, m_review->accessibleDescription());
}

void AnswersTab::fillReview(Column &review)
{
    if (row() < 0)
        return;
    const MarkSheet &sheet = m_marking.sheet();
    const MarkSheet::Row &student = sheet.rows()[row()];
    const Mark &own = student.marks[column()];
    const double most = sheet.columns()[column()].points;
    // An essay is read at length, so it gets larger type and lines of a readable length.
    if (sheet.columns()[column()].isWritten) {
        Style larger = review.style();
        larger.font = larger.scaledFont(1.15);
        review = Column(larger, std::min(review.width(), 680 * larger.unit()));
    }
    review.addHeading(markup::literal(nameOfRow(student).simplified()), 1.15,
                      own.points ? Tr::tr("%1 of %2").arg(pointsText(*own.points), pointsText(most))
                                 : QString());
    for (const QString &caution : cautionsOn(student, column()))
        review.addRow({{1, markup::literal(caution), review.style().accent, 0.92}});
    review.addGap(0.3);
    try {
        ReviewWriter(m_display.format, false).addReview(review, own, column());
    } catch (const Error &error) {
        review.addRow({{1, markup::literal(error.message()), review.style().wrong}});
    }
}

void AnswersTab::refreshProgress()
{
    const Style style = styleOf(*this);
    int unmarked = 0;
    for (int place = 0; place < m_students->topLevelItemCount() && column() >= 0; ++place) {
        const MarkSheet::Row &row = m_marking.sheet().rows()[m_rows[place]];
        const MarkSheet::FinalMark &mark = row.finalMarks[column()];
        unmarked += int(!mark.points && row.standing == Standing::Counts);
        QTreeWidgetItem &item = *m_students->topLevelItem(place);
        item.setText(1, row.standing == Standing::Replaced ? Tr::tr("set aside")
                        : !mark.points ? Tr::tr("to mark")
                                       : pointsText(*mark.points) + (mark.isTeachers ? " ✎" : ""));
        item.setForeground(1, mark.points || row.standing == Standing::Replaced ? style.muted
                                                                                : style.accent);
    }
    m_progress->setText(
        unmarked > 0
            ? Tr::tr("Still to mark: %1. Type the points, and press Enter for the next.")
                  .arg(unmarked)
            : Tr::tr(
                  "Every answer to this question has its points. Type others to override them."));
}

std::optional<double> AnswersTab::typedPoints() const
{
    if (m_points->text().trimmed().isEmpty())
        return std::nullopt;
    const double points = parseNumber(m_points->text());
    const double most = m_marking.sheet().columns()[column()].points;
    if (points < 0 || points > most)
        throw Error(Tr::tr("Give from 0 to %1.").arg(pointsInWords(most)));
    return points;
}

void AnswersTab::keepEntries()
{
    if (m_isFilling || row() < 0)
        return;
    sayBesidePoints({});
    std::optional<double> points;
    try {
        points = typedPoints();
    } catch (const Error &) {
        // Of a 12 where 3 is the most, the 1 must not stay behind. Going on says what is wrong.
        points = m_pointsOnArrival;
    }
    m_marking.setMark(row(), column(), points, m_comment->text().trimmed());
}

void AnswersTab::sayBesidePoints(const QString &refusal)
{
    const QString most = pointsText(m_marking.sheet().columns()[column()].points);
    m_outOf->setText(refusal.isEmpty() ? Tr::tr("of %1").arg(most) : refusal);
    setTextColour(*m_outOf, refusal.isEmpty() ? styleOf(*this).ink : styleOf(*this).wrong);
}

bool AnswersTab::checkPoints()
try {
    if (row() >= 0)
        typedPoints();
    return row() >= 0;
} catch (const Error &error) {
    sayBesidePoints(error.message());
    announce(*m_points, error.message());
    m_points->setFocus();
    m_points->selectAll();
    return false;
}

std::optional<int> AnswersTab::nextUnmarked(int column, int from) const
{
    const int count = int(m_rows.size());
    for (int turn = 0; turn < count; ++turn) {
        const MarkSheet::Row &row = m_marking.sheet().rows()[m_rows[(from + turn) % count]];
        if (row.standing == Standing::Counts && !row.finalMarks[column].points)
            return (from + turn) % count;
    }
    return std::nullopt;
}

void AnswersTab::goOn()
{
    if (!checkPoints())
        return;
    const int tasks = m_question->count();
    // One who is marking goes on to what is unmarked, and one who is reading to the next in turn.
    for (int turn = 0; turn < tasks && m_wasUnmarked; ++turn) {
        const int task = (column() + turn) % tasks;
        if (const auto place = nextUnmarked(task, turn == 0 ? indexIn(m_rows, row()) + 1 : 0))
            return showAnswer(m_rows[*place], task);
    }
    if (m_wasUnmarked)
        m_progress->setText(Tr::tr("Everything is marked. Go on to Return."));
    else
        step(1);
    m_wasUnmarked = false;
}

void AnswersTab::step(int direction)
{
    if (checkPoints())
        showAnswer(
            m_rows[std::clamp(indexIn(m_rows, row()) + direction, 0, int(m_rows.size()) - 1)],
            column());
}

} // namespace plab
