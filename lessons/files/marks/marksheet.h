#pragma once

// A class's marks: those that the program has worked out, with the teacher's own laid over them.

#include "lessons/base/numberformat.h"
#include "lessons/files/marks/markingrecord.h"
#include "lessons/files/marks/roll.h"

#include <QMultiHash>

namespace plab {

class MarkSheet
{
public:
    struct Column
    {
        QString name;  // in CSV
        QString id;    // PAGE.ID, which stays when the page gains a task
        QString title; // markup
        double points = 0;
        bool isWritten = false;
    };

    struct FinalMark
    {
        std::optional<double> points; // none while the teacher has still to mark it
        bool isTeachers = false;
        QString comment;
        // What the teacher gave to an answer that the student has since replaced.
        std::optional<TeacherMark> outdated;
        QString likeness; // to other students' answers; for the teacher alone
    };

    struct Row : RollEntry
    {
        std::vector<FinalMark> finalMarks; // none unless the file could be read

        double total() const;
        int unmarked() const;
        bool hasGrade() const { return standing == Standing::Counts && unmarked() == 0; }
    };

    MarkSheet(const Lesson &teachers, const std::vector<FoundHandIn> &handIns,
              std::optional<Gradebook> gradebook, MarkingRecord record);

    const QString &title() const { return m_title; }
    const std::vector<Column> &columns() const { return m_columns; }
    const std::vector<Row> &rows() const { return m_rows; }
    double outOf() const;
    const std::optional<Gradebook> &gradebook() const { return m_gradebook; }
    const MarkingRecord &record() const { return m_record; }
    // The view names a task by its title, and CSV by its name.
    QStringList notesOn(const Row &row, bool usesTitles) const;

    // Without points, the program's own mark holds again.
    void setMark(int row, int column, std::optional<double> points, const QString &comment);

    enum class FileNames { AsGiven, Relative };
    QByteArray csv(DecimalMark mark, FileNames names) const;

private:
    // Their places in the record.
    std::vector<int> teachersMarks(const Row &row, int column) const;
    void indexMark(int place);
    void settle(Row &row, int column) const;
    void noteLikenesses(int column);

    QString m_title;
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    std::optional<Gradebook> m_gradebook;
    MarkingRecord m_record;
    // By the task and the account, and again by the task and the name.
    QMultiHash<std::pair<QString, QString>, int> m_places;
};

} // namespace plab
