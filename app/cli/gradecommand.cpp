// Marks hand-ins, and writes the marks, a filled gradebook and feedback.
#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/csvwriter.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/print/feedback.h"

#include <QFileInfo>

namespace plab::cli {

namespace {

Arguments gradeArguments()
{
    return {
        "grade",
        Tr::tr("Marks hand-ins, or folders or zips of them, and prints CSV."),
        "ASSIGNMENT HAND-IN…",
        {{"gradebook", Tr::tr("Print this Moodle or Canvas gradebook with the grades filled in."),
          "FILE.csv"},
         {"column", Tr::tr("The heading of the gradebook’s column for the grades."), "TITLE"},
         {"feedback", Tr::tr("Write a PDF for each student into this zip."), "FILE.zip"},
         {"marks",
          Tr::tr("The marks and comments that you gave in the window; by default the file "
                 "beside the assignment."),
          "FILE"},
         paperOption(),
         decimalOption(),
         {{"o", "output"},
          Tr::tr("Write the CSV here, marked as UTF-8 for spreadsheets."),
          "FILE.csv"}}};
}

void requireFittingOptions(const Arguments &args)
{
    if (args.has("column") && !args.has("gradebook"))
        throw UsageError(Tr::tr("%1 needs %2.").arg("--column", "--gradebook"));
    if (args.has("feedback") && !args.text("feedback").endsWith(".zip", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("%1 needs %2.").arg("--feedback", "FILE.zip"));
    if (args.has("feedback")
        && QFileInfo(args.text("feedback")).absoluteFilePath()
               == QFileInfo(args.text("output")).absoluteFilePath())
        throw UsageError(Tr::tr("The marks and the feedback need a file each."));
}

} // namespace

void grade()
{
    const Arguments args = gradeArguments();
    requireFittingOptions(args);
    const DecimalMark decimalMark = decimalMarkOf(args);
    const QPageSize::PageSizeId paper = paperOf(args);
    const Lesson key = course::open(args.operand()).lesson;
    requireAnswerKey(key, args.operand());

    const QString marksPath =
        args.has("marks") ? args.text("marks") : markingRecordPath(args.operand());
    // A file that was asked for by name must be there.
    if (args.has("marks"))
        readFile(marksPath);
    const MarkingRecord record = loadMarkingRecord(marksPath);
    std::optional<Gradebook> gradebook;
    QString column;
    if (const QString path = args.text("gradebook"); args.has("gradebook")) {
        gradebook.emplace(readFile(path), path);
        column = gradebook->columnCalled(args.has("column")
                                             ? args.text("column")
                                             : gradebook->usualColumn(key.title, record.column));
    }

    QStringList inputs{args.operand(), marksPath, args.text("gradebook")};
    const std::vector<HandInFile> files = filesAmong(args.operands().mid(1), inputs);
    for (const HandInFile &file : files)
        inputs << file.path;
    for (const char *option : {"output", "feedback"})
        requireNotAnInput(args.text(option), inputs);
    const MarkSheet sheet(key, markHandIns(key, files), gradebook, record);

    QStringList remarks;
    QByteArray csv;
    if (gradebook) {
        const FilledGradebook filled = filledGradebook(sheet, column);
        csv = filled.bytes;
        remarks += filled.remarks;
    } else {
        csv = (args.has("output") ? kByteOrderMark : QByteArray())
              + sheet.csv(decimalMark, MarkSheet::FileNames::AsGiven);
    }
    if (args.has("feedback")) {
        const FeedbackPlan plan = feedbackPlan(sheet);
        writeFile(args.text("feedback"), feedbackZip(sheet, plan, paper, {}));
        remarks += plan.remarks;
    }
    args.has("output") ? writeFile(args.text("output"), csv) : print(csv);
    std::ranges::for_each(remarks, remark);
}

} // namespace plab::cli
