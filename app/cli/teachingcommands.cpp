#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/csvwriter.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/handinfiles.h"
#include "lessons/files/marksheet.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/print/worksheet.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/copyreview.h"

namespace plab::cli {

void writeWorksheet()
{
    const Arguments call("worksheet", Tr::tr("Writes a lesson for print, or its answer key."),
                         "SOURCE",
                         {{"answers", Tr::tr("Write the answer key.")},
                          {"paper", Tr::tr("The paper; by default a4."), "a4|letter"},
                          {"variant", Tr::tr("Draw other numbers for the hand calculations."), "N"},
                          {{"o", "output"}, Tr::tr("The file to write."), "FILE.pdf"}});
    if (!call.text("output").endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("worksheet needs -o with a .pdf file, not %1.")
                             .arg(quoted(call.text("output"))));
    const WorksheetOptions options{call.has("answers"),
                                   call.choice("paper", {"a4", "letter"}) == 1 ? QPageSize::Letter
                                                                               : QPageSize::A4,
                                   int(call.number("variant", 1, 1000).value_or(0))};
    requireNotAnInput(call.text("output"), call.operands());
    Worksheet sheet(course::recognised(course::open(call.operand())).lesson, options);
    for (int page = 0; page < sheet.count(); ++page)
        sheet.addPage(page);
    writeFile(call.text("output"), sheet.finish());
}

void assign()
{
    const Arguments call("assign",
                         Tr::tr("Writes the students’ copy of a lesson, with no key and no work."),
                         "SOURCE", {{{"o", "output"}, Tr::tr("The file to write."), "COPY.plab"}});
    if (call.text("output").isEmpty())
        throw UsageError(Tr::tr("%1 needs %2.").arg("assign", "-o COPY.plab"));
    requireNotAnInput(call.text("output"), call.operands());
    const Workbook source = withSandboxesAsBuilt(course::open(call.operand()));
    QStringList remarks;
    try {
        remarks = reviewForStudents(source.lesson) + unkeptStarts(source);
    } catch (const Error &error) {
        throw Error(Tr::tr("%1: %2").arg(call.operand(), error.message()));
    }
    std::ranges::for_each(remarks, remark);
    saveWorkbook(forStudents(source.lesson), call.text("output"));
}

void grade()
{
    const Arguments call("grade", Tr::tr("Marks hand-ins, or folders of them, and prints CSV."),
                         "ASSIGNMENT HAND-IN…",
                         {decimalOption(),
                          {{"o", "output"},
                           Tr::tr("Write the CSV here, marked as UTF-8 for spreadsheets."),
                           "FILE.csv"}});
    const DecimalMark mark = decimalMarkOf(call);
    const Lesson key = course::open(call.operand()).lesson;
    requireAnswerKey(key, call.operand());
    const QStringList files = filesAmong(call.operands().mid(1), call.operand());
    requireNotAnInput(call.text("output"), files + QStringList(call.operand()));
    const QByteArray csv = markHandIns(key, files).csv(mark);
    call.has("output") ? writeFile(call.text("output"), kByteOrderMark + csv) : print(csv);
}

} // namespace plab::cli
