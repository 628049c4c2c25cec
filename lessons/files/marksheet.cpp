#include "lessons/files/marksheet.h"

#include "lessons/base/backgroundjob.h"
#include "lessons/files/handinfiles.h"
#include "lessons/tasks/assignment.h"

namespace plab {

namespace {

std::vector<MarkedHandIn> markFile(const Lesson &teachers, const QString &path)
{
    std::vector<MarkedHandIn> rows;
    forEachHandIn(path, [&](const QString &name, const std::function<Workbook()> &read) {
        MarkedHandIn &row = rows.emplace_back();
        try {
            row = markHandIn(teachers, read());
        } catch (const Error &error) {
            row.notes << error.message();
        }
        row.file = name;
        row.path = path;
    });
    return rows;
}

void flagSharedNames(std::vector<MarkedHandIn> &rows)
{
    QHash<QString, int> counts;
    for (const MarkedHandIn &row : rows)
        ++counts[studentKey(row.student)];
    for (MarkedHandIn &row : rows) {
        if (row.score && studentKey(row.student).isEmpty())
            row.notes << Tr::tr("No name.");
        else if (row.score && counts[studentKey(row.student)] > 1)
            row.notes << Tr::tr("Duplicate name.");
    }
}

} // namespace

MarkSheet markHandIns(const Lesson &teachers, const QStringList &files)
{
    MarkSheet sheet;
    for (const Page &page : teachers.pages) {
        for (const PageTask task : tasksOf(page)) {
            sheet.tasks << task.name();
            sheet.outOf += task->as<WrittenTask>() ? 0 : task->points;
        }
    }
    std::vector<std::vector<MarkedHandIn>> byFile(files.size());
    forEachInParallel(int(files.size()),
                      [&](int index) { byFile[index] = markFile(teachers, files[index]); });
    for (std::vector<MarkedHandIn> &rows : byFile)
        sheet.rows.append_range(rows);
    flagSharedNames(sheet.rows);
    return sheet;
}

QByteArray MarkSheet::csv(DecimalMark mark) const
{
    CsvWriter writer(mark, "\n");
    // Rounded, so that 0.1 + 0.2 points make 0.3.
    const auto addPoints = [&writer](std::optional<double> points) {
        writer.number(points ? QString::number(*points, 'g', 12).toDouble() : NAN);
    };
    for (const QString &heading : QStringList{"file", "student", "score", "out_of", "note"} + tasks)
        writer.text(heading);
    writer.endRow();
    for (MarkedHandIn row : rows) {
        writer.text(row.file).text(row.student);
        addPoints(row.score);
        addPoints(outOf);
        writer.text(row.notes.join(u' '));
        row.marks.resize(tasks.size());
        for (const Mark &task : row.marks)
            task.points ? addPoints(task.points) : void(writer.text(task.text));
        writer.endRow();
    }
    return writer.bytes();
}

} // namespace plab
