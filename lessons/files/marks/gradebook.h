#pragma once

// A teacher's gradebook from Moodle or Canvas. It serves as the roster, and takes the marks. The
// file's own bytes are kept, so that filling it in changes nothing else.

#include "lessons/files/marks/account.h"

#include <QStringConverter>
#include <QStringList>

#include <map>
#include <vector>

namespace plab {

class Gradebook
{
public:
    struct Student
    {
        QString id;
        QString name; // empty under blind marking
        int line = 0;
    };

    // Throws Error for a file that is neither site's.
    Gradebook(const QByteArray &bytes, const QString &fileName);

    Site site() const { return m_site; }
    const std::vector<Student> &students() const { return m_students; }

    // The headings of the columns that could take a grade.
    QStringList gradeColumns() const;
    // The one chosen earlier, or the one that is surely meant for a lesson of this title; else
    // nothing.
    QString usualColumn(const QString &lessonTitle, const QString &chosen) const;
    // The whole heading, also for one without its number. Throws Error, which lists the choices.
    QString columnCalled(const QString &title) const;

    // These take a column's whole heading, and students by their places in the list.
    QString gradeOf(int student, const QString &column) const;
    std::optional<double> maximumOf(const QString &column) const;
    // Each score is scaled to the column's maximum.
    QByteArray filled(const QString &column, const std::map<int, double> &scores,
                      double outOf) const;

private:
    struct Cell
    {
        QString text;
        qsizetype start = 0; // in the bytes, with its quotation marks
        qsizetype end = 0;
    };
    using Line = std::vector<Cell>;

    static std::vector<Line> linesOf(const QByteArray &text, char separator);
    QString text(int line, int column) const;
    int columnOf(const QString &heading) const;
    bool readAsCanvas();
    bool readAsMoodle();
    QString maximumText(int line, int column) const;

    QString m_fileName;
    QStringConverter::Encoding m_encoding{};
    QByteArray m_text; // as UTF-8
    char m_separator = ',';
    std::vector<Line> m_lines;
    Site m_site{};
    std::vector<Student> m_students;
    std::vector<int> m_linesAbove; // Canvas's, between the headings and the students
};

} // namespace plab
