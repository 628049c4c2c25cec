#include "commands.h"

#include "call.h"
#include "course.h"
#include "file/diskfile.h"
#include "table/csvexport.h"
#include "teaching/marking.h"
#include "tr.h"
#include "worksheet.h"

namespace plab::cli {

void writeWorksheet()
{
    const Call call("worksheet", Tr::tr("Writes a lesson for print, or its answer key."), "SOURCE",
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
    Worksheet sheet(course::open(call.operand()).lesson, options);
    for (int page = 0; page < sheet.count(); ++page)
        sheet.addPage(page);
    writeFile(call.text("output"), sheet.finish());
}

void grade()
{
    const Call call("grade", Tr::tr("Marks hand-ins, or folders of them, and prints CSV."),
                    "ASSIGNMENT HAND-IN…",
                    {{{"o", "output"},
                      Tr::tr("Write the CSV here, marked as UTF-8 for spreadsheets."),
                      "FILE.csv"}});
    const QByteArray csv =
        markHandIns(course::open(call.operand()).lesson, call.operand(), call.operands().mid(1))
            .csv();
    call.has("output") ? writeFile(call.text("output"), kByteOrderMark + csv) : print(csv);
}

} // namespace plab::cli
