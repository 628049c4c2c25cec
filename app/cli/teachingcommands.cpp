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
#include "lessons/tasks/practice/problem.h"

namespace plab::cli {

void writeWorksheet()
{
    const Arguments args("worksheet", Tr::tr("Writes a lesson for print, or its answer key."),
                         "SOURCE",
                         {{"answers", Tr::tr("Write the answer key.")},
                          {"paper", Tr::tr("The paper; by default a4."), "a4|letter"},
                          {"variant", Tr::tr("Draw other numbers for the hand calculations."), "N"},
                          {{"o", "output"}, Tr::tr("The file to write."), "FILE.pdf"}});
    const QString path = args.text("output");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("worksheet needs -o with a .pdf file, not %1.").arg(quoted(path)));
    const WorksheetOptions options{args.has("answers"),
                                   args.choice("paper", {"a4", "letter"}) == 1 ? QPageSize::Letter
                                                                               : QPageSize::A4,
                                   int(args.number("variant", 1, 1000).value_or(0))};
    requireNotAnInput(path, args.operands());
    Worksheet sheet(course::recognised(course::open(args.operand())).lesson, options);
    for (int page = 0; page < sheet.count(); ++page)
        sheet.addPage(page);
    writeFile(path, sheet.finish());
}

void assign()
{
    const Arguments args("assign",
                         Tr::tr("Writes the students’ copy of a lesson, with no key and no work."),
                         "SOURCE", {{{"o", "output"}, Tr::tr("The file to write."), "COPY.plab"}});
    const QString path = args.text("output");
    if (path.isEmpty())
        throw UsageError(Tr::tr("%1 needs %2.").arg("assign", "-o COPY.plab"));
    requireNotAnInput(path, args.operands());
    const Workbook source = withSandboxesAsBuilt(course::open(args.operand()));
    QStringList remarks;
    try {
        remarks = reviewForStudents(source.lesson) + unkeptStarts(source);
    } catch (const Error &error) {
        throw Error(Tr::tr("%1: %2").arg(args.operand(), error.message()));
    }
    std::ranges::for_each(remarks, remark);
    saveWorkbook(forStudents(source.lesson), path);
}

void practice()
{
    const Arguments args("practice",
                         Tr::tr("Writes a lesson of drawn problems. The topics are %1.")
                             .arg(keywordsOf<Topic>().join(", ")),
                         "TOPIC",
                         {{"seed", Tr::tr("Another seed gives other numbers; by default 1."), "N"},
                          {"count", Tr::tr("How many problems; by default 5."), "N"},
                          {{"o", "output"}, Tr::tr("The file to write."), "FILE.plab"}});
    const std::optional<Topic> topic = fromKeyword<Topic>(args.operand());
    if (!topic)
        throw UsageError(Tr::tr("%1 is no topic. The topics are %2.")
                             .arg(quoted(args.operand()), keywordsOf<Topic>().join(", ")));
    if (args.text("output").isEmpty())
        throw UsageError(Tr::tr("%1 needs %2.").arg("practice", "-o FILE.plab"));
    const Lesson lesson =
        practiceSet(*topic, args.number("seed", 0, std::numeric_limits<qint64>::max()).value_or(1),
                    int(args.number("count", 1, bounds::kPages).value_or(5)));
    saveWorkbook({lesson, std::vector<Work>(lesson.pages.size())}, args.text("output"));
}

void grade()
{
    const Arguments args("grade", Tr::tr("Marks hand-ins, or folders of them, and prints CSV."),
                         "ASSIGNMENT HAND-IN…",
                         {decimalOption(),
                          {{"o", "output"},
                           Tr::tr("Write the CSV here, marked as UTF-8 for spreadsheets."),
                           "FILE.csv"}});
    const DecimalMark mark = decimalMarkOf(args);
    const Lesson key = course::open(args.operand()).lesson;
    requireAnswerKey(key, args.operand());
    const QStringList files = filesAmong(args.operands().mid(1), args.operand());
    requireNotAnInput(args.text("output"), files + QStringList(args.operand()));
    const QByteArray csv = markHandIns(key, files).csv(mark);
    args.has("output") ? writeFile(args.text("output"), kByteOrderMark + csv) : print(csv);
}

} // namespace plab::cli
