#include "lessons/files/marks/marksheet.h"

#include "lessons/base/csvwriter.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/marking/likeness.h"
#include "lessons/tasks/marking/review.h"

#include <QSet>

#include <ranges>

namespace plab {

namespace {

// So that 0.1 + 0.2 points make 0.3.
double withoutRoundingError(double points)
{
    return QString::number(points, 'g', 12).toDouble();
}

QString accountKeyOf(const RollEntry &entry)
{
    return entry.account ? entry.account->key() : QString();
}

QString typedNameOf(const RollEntry &entry)
{
    return entry.student.isEmpty() ? entry.shortName : entry.student;
}

QString nameKeyOf(const QString &student)
{
    return "name:" + studentKey(student);
}

} // namespace

double MarkSheet::Row::total() const
{
    double sum = 0;
    for (const FinalMark &mark : finalMarks)
        sum += mark.points.value_or(0);
    return withoutRoundingError(sum);
}

int MarkSheet::Row::unmarked() const
{
    return int(
        std::ranges::count_if(finalMarks, [](const FinalMark &mark) { return !mark.points; }));
}

MarkSheet::MarkSheet(const Lesson &teachers, const std::vector<FoundHandIn> &handIns,
                     std::optional<Gradebook> gradebook, MarkingRecord record)
    : m_title(lessonTitle(teachers)), m_gradebook(std::move(gradebook)), m_record(std::move(record))
{
    for (const auto &[index, page] : std::views::enumerate(teachers.pages)) {
        for (const PageTask task : tasksOf(page))
            m_columns.push_back({task.name(), page.id + u'.' + task.id(),
                                 taskTitle(task, int(index)), task->points,
                                 task->as<WrittenTask>() != nullptr});
    }
    for (int place = 0; place < std::ssize(m_record.marks); ++place)
        indexMark(place);
    for (RollEntry &entry :
         rollOf(handIns, m_gradebook ? &*m_gradebook : nullptr, m_record.chosen)) {
        Row &row = m_rows.emplace_back(Row{std::move(entry)});
        row.finalMarks.resize(row.marks.size());
        for (int column = 0; column < std::ssize(row.marks); ++column)
            settle(row, column);
    }
    for (int column = 0; column < std::ssize(m_columns); ++column)
        noteLikenesses(column);
}

double MarkSheet::outOf() const
{
    double sum = 0;
    for (const Column &column : m_columns)
        sum += column.points;
    return withoutRoundingError(sum);
}

void MarkSheet::indexMark(int place)
{
    const TeacherMark &mark = m_record.marks[place];
    m_places.insert({mark.task, nameKeyOf(mark.student)}, place);
    if (!mark.account.isEmpty())
        m_places.insert({mark.task, mark.account}, place);
}

// The same work may first come by mail and later from the site, so either may know the student.
std::vector<int> MarkSheet::teachersMarks(const Row &row, int column) const
{
    const QString &task = m_columns[column].id;
    std::vector<int> places(std::from_range, m_places.values({task, accountKeyOf(row)}));
    for (const int place : m_places.values({task, nameKeyOf(typedNameOf(row))})) {
        if (!row.account || m_record.marks[place].account.isEmpty())
            places.push_back(place);
    }
    return places;
}

void MarkSheet::settle(Row &row, int column) const
{
    const Mark &own = row.marks[column];
    const double most = m_columns[column].points;
    FinalMark &mark = row.finalMarks[column];
    mark = {.points = own.points, .likeness = mark.likeness};
    if (!own.points && (!own.isAnswered || most == 0))
        mark.points = 0;
    for (const int place : teachersMarks(row, column)) {
        const TeacherMark &given = m_record.marks[place];
        if (given.answer != own.answerDigest) {
            if (!mark.outdated && (given.points || !given.comment.isEmpty()))
                mark.outdated = given;
            continue;
        }
        mark.outdated.reset();
        mark.comment = given.comment;
        mark.isTeachers = given.points && (given.outOf > 0 || most == 0);
        // If the task's points have been changed, the mark keeps its share of them.
        if (mark.isTeachers)
            mark.points = given.outOf == most
                              ? *given.points
                              : std::round(100 * *given.points * most / given.outOf) / 100;
        break;
    }
}

void MarkSheet::setMark(int row, int column, std::optional<double> points, const QString &comment)
{
    Row &marked = m_rows[row];
    const TeacherMark mark{accountKeyOf(marked),
                           typedNameOf(marked),
                           m_columns[column].id,
                           marked.marks[column].answerDigest,
                           points,
                           m_columns[column].points,
                           comment};
    const std::vector<int> places = teachersMarks(marked, column);
    const auto same = std::ranges::find_if(places, [&](int place) {
        const TeacherMark &old = m_record.marks[place];
        return old.answer == mark.answer && (old.account == mark.account || !marked.account);
    });
    if (same == places.end()) {
        m_record.marks.push_back(mark);
        indexMark(int(m_record.marks.size()) - 1);
    } else {
        TeacherMark &old = m_record.marks[*same];
        std::tie(old.points, old.outOf, old.comment) = std::tie(points, mark.outOf, comment);
    }
    // Another file of the student's may hold the same answer.
    for (Row &each : m_rows) {
        if (each.score && each.marks[column].answerDigest == mark.answer
            && (each.person == marked.person || each.student == marked.student))
            settle(each, column);
    }
}

void MarkSheet::noteLikenesses(int column)
{
    std::vector<Row *> rows;
    std::vector<const Mark *> marks;
    QSet<QString> seen;
    for (Row &row : m_rows) {
        // One student's several files are not alike in any way that matters.
        const QString student =
            row.account || row.listedAs ? QString::number(row.person) : nameKeyOf(typedNameOf(row));
        const bool isLive = row.standing == Standing::Counts || row.standing == Standing::Undecided;
        if (isLive && !seen.contains(student)) {
            seen << student;
            rows.push_back(&row);
            marks.push_back(&row.marks[column]);
        }
    }
    for (const Likeness &likeness : likenessesAmong(marks)) {
        QStringList names;
        for (const int other : likeness.others)
            names << quoted(rows[other]->name);
        if (likeness.otherCount > names.size())
            names << Tr::tr("and %1 more").arg(likeness.otherCount - names.size());
        rows[likeness.student]->finalMarks[column].likeness =
            (likeness.kind == Likeness::Kind::SameWords
                 ? Tr::tr("the answer is identical to that of %1")
                 : Tr::tr("the answer fits the personal numbers of %1"))
                .arg(names.join(", "));
    }
}

QStringList MarkSheet::notesOn(const Row &row, bool usesTitles) const
{
    QStringList notes = row.notes;
    if (row.standing == Standing::Replaced)
        return notes;
    for (const auto &[column, mark] : std::views::zip(m_columns, row.finalMarks)) {
        QStringList phrases{mark.likeness};
        if (mark.outdated)
            phrases << Tr::tr("the answer has changed since you marked it");
        // The view says this in the cell.
        if (!mark.points && !usesTitles)
            phrases << Tr::tr("still to be marked");
        phrases.removeAll(QString());
        if (!phrases.isEmpty())
            notes << Tr::tr("%1: %2.").arg(usesTitles ? markup::toPlain(column.title) : column.name,
                                           phrases.join("; "));
    }
    return notes;
}

QByteArray MarkSheet::csv(DecimalMark mark, FileNames names) const
{
    CsvWriter writer(mark, "\n");
    for (const char *heading : {"file", "student", "score", "out_of", "note"})
        writer.text(heading);
    for (const Column &column : m_columns)
        writer.text(column.name);
    writer.endRow();
    const double most = outOf();
    for (const Row &row : m_rows) {
        QString notes = notesOn(row, false).join(u' ');
        if (names == FileNames::Relative && !row.file.isEmpty())
            notes.replace(row.file, row.shortName);
        writer.text(names == FileNames::Relative ? row.shortName : row.file).text(row.name);
        // So that a sum or a lookup in a spreadsheet finds one score for each student.
        const bool hasScore = row.score && row.standing != Standing::Replaced;
        writer.number(hasScore ? row.total() : NAN).number(most).text(notes);
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            // A written answer stands in its cell until the teacher has given it points.
            if (!hasScore)
                writer.text({});
            else if (m_columns[column].isWritten && !row.finalMarks[column].isTeachers)
                writer.text(row.marks[column].text);
            else
                writer.number(withoutRoundingError(*row.finalMarks[column].points));
        }
        writer.endRow();
    }
    return writer.bytes();
}

} // namespace plab
