#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/print/worksheet.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/copyreview.h"
#include "lessons/tasks/practice/problem.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace plab::cli {

namespace {

// Takes a list such as "1-3,5,7b".
PrintChoice choiceFrom(const QString &list, const Lesson &lesson)
{
    static const QRegularExpression form(R"(^(\d+)(?:\s*[-–]\s*(\d+)|\.?([^\d–-].*))?$)");
    const PrintChoice all = wholeLesson(lesson);
    PrintChoice choice;
    for (const QString &item : list.split(u',')) {
        const QRegularExpressionMatch match = form.match(item.trimmed());
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < 1 || last < first || last > std::ssize(lesson.pages))
            throw UsageError(Tr::tr("--only takes pages from 1 to %1 and their tasks, as in "
                                    "1-3,5b, and not %2.")
                                 .arg(lesson.pages.size())
                                 .arg(quoted(item)));
        for (int page = first - 1; page < last; ++page) {
            const std::vector<PageTask> tasks = tasksOf(lesson.pages[page]);
            const auto task = std::ranges::find(tasks, match.captured(3), &PageTask::id);
            if (match.hasCaptured(3) && task == tasks.end())
                throw UsageError(
                    Tr::tr("Page %1 has no task %2.").arg(page + 1).arg(quoted(match.captured(3))));
            std::set<int> chosen(std::from_range, choice[page]);
            chosen.insert_range(match.hasCaptured(3) ? std::vector{task->index} : all.at(page));
            choice[page].assign_range(chosen);
        }
    }
    return choice;
}

} // namespace

void writeWorksheet()
{
    const Arguments args(
        "worksheet", Tr::tr("Writes a lesson for print, or its answer key."), "SOURCE",
        {{"answers", Tr::tr("Write the answer key.")},
         {"only", Tr::tr("Print these pages and tasks, as in 1-3,5b."), "LIST"},
         {"all", Tr::tr("Also print the tasks that need the program.")},
         {"room", Tr::tr("The room for working; by default some."), "none|some|ample"},
         paperOption(),
         {"variant", Tr::tr("Draw other numbers for the hand calculations."), "N"},
         {"variants", Tr::tr("Put the variants from 1 to N into one file."), "N"},
         {{"o", "output"}, Tr::tr("The file to write."), "FILE.pdf"}});
    const QString path = args.text("output");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("worksheet needs -o with a .pdf file, not %1.").arg(quoted(path)));
    for (const auto &[one, other] : {std::pair("only", "all"), {"variant", "variants"}}) {
        if (args.has(one) && args.has(other))
            throw UsageError(Tr::tr("Give either --%1 or --%2.").arg(one, other));
    }
    WorksheetOptions options{
        .isKey = args.has("answers"),
        .paper = paperOf(args),
        .variants = {int(args.number("variant", 1, kMostVariants).value_or(0))},
        .look = {.room = WorkingRoom(args.choice("room", {"none", "some", "ample"}).value_or(1))}};
    if (const std::optional<qint64> count = args.number("variants", 1, kMostVariants))
        options.variants.assign_range(std::views::iota(1, int(*count) + 1));
    requireNotAnInput(path, args.operands());
    const Lesson lesson = course::recognised(course::open(args.operand())).lesson;
    options.choice = args.has("only") ? choiceFrom(args.text("only"), lesson) : usualChoice(lesson);
    // A lesson that is all for the screen is better printed whole than not at all.
    if (args.has("all") || options.choice.empty())
        options.choice = wholeLesson(lesson);
    writeFile(path, worksheetPdf(lesson, options));
    if (!args.has("only") && options.choice != wholeLesson(lesson))
        remark(Tr::tr("Tasks that need the program were left out. Add --all to print them too."));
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

} // namespace plab::cli
