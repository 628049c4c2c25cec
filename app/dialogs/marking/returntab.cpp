#include "app/dialogs/marking/returntab.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/marking/classtab.h"
#include "lessons/base/csvwriter.h"
#include "lessons/files/diskfile.h"
#include "lessons/print/feedback.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/card.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QComboBox>
#include <QDir>
#include <QShowEvent>

namespace plab {

namespace {

QString withRemarks(const QString &first, const QStringList &remarks)
{
    return (QStringList(first) + remarks).join("\n• ");
}

QString savedAs(const QString &path)
{
    return Tr::tr("Saved as %1.").arg(QDir::toNativeSeparators(path));
}

std::optional<Site> siteOf(const MarkSheet &sheet)
{
    const auto row = std::ranges::find_if(
        sheet.rows(), [](const MarkSheet::Row &each) { return each.account.has_value(); });
    return row == sheet.rows().end() ? std::nullopt : std::optional(row->account->site);
}

} // namespace

ReturnTab::ReturnTab(ClassMarking &marking, NumberFormat format, QWidget *parent)
    : QScrollArea(parent), m_marking(marking), m_format(std::move(format))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(new QWidget);
    m_columnRow = new QWidget(widget());
    m_column = named("grade-column", new QComboBox(m_columnRow), Tr::tr("Column for the grades"));
    m_column->setPlaceholderText(Tr::tr("Choose a column"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(36);
    auto *label = new QLabel(Tr::tr("&Column for the grades"), m_columnRow);
    label->setBuddy(m_column);
    QBoxLayout *row = inRow({label, m_column}, m_columnRow);
    row->setContentsMargins(0, 2, 0, 2);
    row->addStretch();
    connect(m_column, &QComboBox::textActivated, &marking, &ClassMarking::setGradeColumn);

    QWidget *gradebook = createOffer(m_gradebook, "gradebook", Tr::tr("Grades for the course site"),
                                     {}, &ReturnTab::saveGradebook);
    static_cast<QBoxLayout *>(gradebook->layout())->insertWidget(1, m_columnRow);
    QBoxLayout *layout =
        inColumn({gradebook,
                  createOffer(m_feedback, "feedback", Tr::tr("Feedback for each student"),
                              Tr::tr("Save the &Feedback…"), &ReturnTab::saveFeedback),
                  createOffer(m_marks, "marks", Tr::tr("The marks, for your own records"),
                              Tr::tr("Save the &Marks…"), &ReturnTab::saveMarks)},
                 widget());
    layout->setContentsMargins(2, 12, 2, 2);
    layout->setSpacing(12);
    layout->addStretch();
    makePrimary(*m_gradebook.button);
    makePrimary(*m_feedback.button);
    m_marks.state->setText(Tr::tr("A CSV file with every task’s points, and the notes."));
    connect(&marking, &ClassMarking::sheetReplaced, this, &ReturnTab::refresh);
}

QWidget *ReturnTab::createOffer(Offer &offer, const QString &name, const QString &title,
                                const QString &button, Save save)
{
    const Style style = styleOf(*this);
    auto *card = new Card(widget());
    QLabel *heading = plainLabel({}, title, card);
    heading->setFont(style.scaledFont(1.15, true));
    offer.state = plainLabel(name + "-state", {}, card);
    offer.done = plainLabel(name + "-done", {}, card);
    setTextColour(*offer.done, style.right);
    offer.button = pushButton("save-" + name, button, card, [this, save, done = offer.done] {
        reportingErrors(this, [&] {
            done->setText((this->*save)());
            announce(*done, done->text());
        });
    });
    QBoxLayout *layout =
        inColumn({heading, offer.state, inRow({offer.button, {offer.done, 1}})}, card);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(10);
    return card;
}

void ReturnTab::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        refresh();
}

void ReturnTab::refresh()
{
    for (const Offer &offer : {m_gradebook, m_feedback, m_marks})
        offer.done->clear();
    refreshGradebook();
    try {
        const FeedbackPlan plan = feedbackPlan(m_marking.sheet());
        m_feedback.state->setText(withRemarks(
            Tr::tr("A zip with a PDF for each student: their answers, the right ones, the working, "
                   "the reasons and your comments. Students: %1.")
                .arg(plan.files.size()),
            plan.remarks));
    } catch (const Error &error) {
        m_feedback.state->setText(error.message());
    }
}

void ReturnTab::refreshGradebook()
{
    const std::optional<Gradebook> &gradebook = m_marking.sheet().gradebook();
    const QStringList columns = gradebook ? gradebook->gradeColumns() : QStringList();
    m_column->clear();
    m_column->addItems(columns);
    m_column->setCurrentIndex(int(columns.indexOf(m_marking.gradeColumn())));
    m_columnRow->setVisible(!columns.isEmpty());
    m_gradebook.button->setText(gradebook ? Tr::tr("Save the Filled &Gradebook…")
                                          : Tr::tr("Add the &Gradebook…"));
    QString state = Tr::tr("In Moodle, choose “Download grading worksheet” in the assignment. In "
                           "Canvas, export the gradebook. Add that file, and the grades are filled "
                           "into a copy of it.");
    bool isReady = !gradebook;
    try {
        if (m_marking.gradeColumn().isEmpty() && !columns.isEmpty()) {
            state = Tr::tr("Choose the column that takes this assignment’s grades.");
        } else if (gradebook) {
            const FilledGradebook filled = filledGradebook(
                m_marking.sheet(), gradebook->columnCalled(m_marking.gradeColumn()));
            const double outOf = m_marking.sheet().outOf();
            const double most = gradebook->maximumOf(m_marking.gradeColumn()).value_or(0);
            state = withRemarks(Tr::tr("Students who get a grade: %1 of %2. Full marks, which are "
                                       "%3, become %4 there. Every other cell stays as it is.")
                                    .arg(filled.graded)
                                    .arg(gradebook->students().size())
                                    .arg(pointsInWords(outOf), pointsText(most > 0 ? most : outOf)),
                                filled.remarks);
            isReady = true;
        }
    } catch (const Error &error) {
        state = error.message();
    }
    m_gradebook.state->setText(state);
    setUsable(*m_gradebook.button, isReady);
}

QString ReturnTab::suggestion(const QString &pattern) const
{
    const QFileInfo key(m_marking.keyPath());
    return key.dir().absoluteFilePath(pattern.arg(key.completeBaseName()));
}

void ReturnTab::requireNoInput(const QString &path) const
{
    if (std::ranges::any_of(m_marking.inputs(), std::bind_front(isSameFile, path)))
        throw Error(Tr::tr("%1 is needed for marking. Choose another name.")
                        .arg(quoted(QFileInfo(path).fileName())));
}

QString ReturnTab::saveGradebook()
{
    if (!m_marking.sheet().gradebook()) {
        askForGradebook(m_marking, this);
        return {};
    }
    const QString path =
        askWhereToSave(this, Tr::tr("Save the Filled Gradebook"),
                       suggestion(Tr::tr("%1-grades") + ".csv"), Tr::tr("Gradebooks (*.csv)"));
    if (path.isEmpty())
        return {};
    requireNoInput(path);
    writeFile(path, filledGradebook(m_marking.sheet(), m_marking.gradeColumn()).bytes);
    return savedAs(path) + u' '
           + (m_marking.sheet().gradebook()->site() == Site::Moodle
                  ? Tr::tr("In Moodle, choose “Upload grading worksheet”.")
                  : Tr::tr("In Canvas, import it into the gradebook."));
}

QString ReturnTab::saveFeedback()
{
    // A copy, since a corrected key may replace the sheet while a dialog is open.
    const MarkSheet sheet = m_marking.sheet();
    const FeedbackPlan plan = feedbackPlan(sheet);
    const QString path =
        askWhereToSave(this, Tr::tr("Save the Feedback"),
                       suggestion(Tr::tr("%1-feedback") + ".zip"), Tr::tr("Zip archives (*.zip)"));
    if (path.isEmpty())
        return {};
    requireNoInput(path);
    const QByteArray zip =
        feedbackZip(sheet, plan, usualPaper(), m_format,
                    std::bind_front(runInSteps, this, Tr::tr("Writing the feedback…")));
    runAndWait(progressDialog(this, Tr::tr("Saving…")), [&] { writeFile(path, zip); });
    const std::optional<Site> site = siteOf(sheet);
    return savedAs(path) + u' '
           + (site == Site::Moodle
                  ? Tr::tr("In Moodle, choose “Upload multiple feedback files in a zip”.")
              : site == Site::Canvas ? Tr::tr("In Canvas, choose “Re-Upload Submissions”.")
                                     : QString());
}

QString ReturnTab::saveMarks()
{
    const CsvFile file =
        askWhereToSaveCsv(this, Tr::tr("Save the Marks"), suggestion(Tr::tr("%1-marks") + ".csv"));
    if (file.path.isEmpty())
        return {};
    requireNoInput(file.path);
    writeFile(file.path,
              kByteOrderMark + m_marking.sheet().csv(file.mark, MarkSheet::FileNames::Relative));
    return savedAs(file.path);
}

} // namespace plab
