#include "lessons/files/marks/gradebook.h"

#include "lessons/base/bounds.h"
#include "lessons/base/csvwriter.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/tasks/assignment.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

#include <csv.h>

#include <cmath>

namespace plab {

namespace {

const QRegularExpression &assignmentNumber()
{
    static const QRegularExpression pattern(R"(\s*\(\d+\)$)");
    return pattern;
}

// Of a number such as 10, 10.00, 10,00 or 1,000.00.
std::optional<double> pointsIn(const QString &text)
{
    static const QRegularExpression form(
        R"(^(\d{1,3}(?:[.,\s]\d{3})*|\d+)(?:[.,](\d{1,2}|0{4,}))?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression grouping(R"(\D)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return (match.captured(1).remove(grouping) + u'.' + match.captured(2) + u'0').toDouble();
}

} // namespace

Gradebook::Gradebook(const QByteArray &bytes, const QString &fileName)
    : m_fileName(fileName),
      m_encoding(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))
{
    // The byte-order mark stays in the text, so that it is written again only if it was there.
    QStringDecoder decoder(m_encoding, QStringConverter::Flag::Stateless
                                           | QStringConverter::Flag::ConvertInitialBom);
    m_text = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError() || m_text.contains('\0')) {
        throw Error(Tr::tr("%1 is not CSV in UTF-8. Use the gradebook as the site gives it, or "
                           "save it from your spreadsheet as “CSV UTF-8”.")
                        .arg(fileName));
    }
    static const QRegularExpression firstSeparator(
        R"(\A\x{feff}?\s*(?:"[^"]*"|[^,;\t\n]*)([,;\t]))");
    const QString found = firstSeparator.match(QString::fromUtf8(m_text.left(500))).captured(1);
    m_separator = found.isEmpty() ? ',' : found.front().toLatin1();
    m_lines = linesOf(m_text, m_separator);
    if (m_lines.empty() || !(readAsCanvas() || readAsMoodle())) {
        throw Error(Tr::tr("%1 is neither Moodle’s grading worksheet nor Canvas’s gradebook, or it "
                           "lists no students, or it has lines above its headings. In Moodle, "
                           "choose “Download grading worksheet” in "
                           "the assignment; in Canvas, export the gradebook.")
                        .arg(fileName));
    }
}

// libcsv does not say where a cell lies, so it is fed a byte at a time.
std::vector<Gradebook::Line> Gradebook::linesOf(const QByteArray &text, char separator)
{
    struct Reading
    {
        std::vector<Line> lines{{}};
        qsizetype start = 0;
        qsizetype at = 0;
        int cells = 0;
    } reading;
    const auto onCell = [](void *bytes, std::size_t size, void *data) {
        auto &now = *static_cast<Reading *>(data);
        const QString cell = QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size));
        now.lines.back().push_back({cell.trimmed(), now.start, now.at});
        now.start = now.at + 1;
        ++now.cells;
    };
    const auto onLine = [](int, void *data) {
        auto &now = *static_cast<Reading *>(data);
        if (!now.lines.back().empty())
            now.lines.emplace_back();
        now.start = now.at + 1;
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 16);
    reading.start = text.startsWith(kByteOrderMark) ? kByteOrderMark.size() : 0;
    for (reading.at = reading.start; reading.at < text.size(); ++reading.at) {
        csv_parse(&parser, text.constData() + reading.at, 1, onCell, onLine, &reading);
        if (reading.cells > bounds::kNumbers)
            throw Error(Tr::tr("The gradebook has more than the limit of %L1 cells.")
                            .arg(bounds::kNumbers));
    }
    csv_fini(&parser, onCell, onLine, &reading);
    reading.lines.pop_back();
    return reading.lines;
}

QString Gradebook::text(int line, int column) const
{
    return column >= 0 && column < std::ssize(m_lines[line]) ? m_lines[line][column].text
                                                             : QString();
}

int Gradebook::columnOf(const QString &heading) const
{
    const auto found = std::ranges::find(m_lines.front(), heading, &Cell::text);
    return found == m_lines.front().end() ? -1 : int(found - m_lines.front().begin());
}

bool Gradebook::readAsCanvas()
{
    // The name has one column, or one for each of its two parts.
    const int id = columnOf("ID");
    if (id != 1 && id != 2)
        return false;
    m_site = Site::Canvas;
    for (int line = 1; line < std::ssize(m_lines); ++line) {
        if (!text(line, id).isEmpty())
            m_students.push_back(
                {text(line, id), text(line, 0) + (id == 2 ? ", " + text(line, 1) : ""), line});
        else if (m_students.empty())
            m_linesAbove.push_back(line);
    }
    return !m_students.empty();
}

bool Gradebook::readAsMoodle()
{
    m_site = Site::Moodle;
    static const QRegularExpression participant(R"(^\D+(\d+)$)");
    QSet<QString> seconds;
    for (int line = 1; line < std::ssize(m_lines); ++line) {
        if (const auto match = participant.match(text(line, 0)); match.hasMatch()) {
            m_students.push_back({match.captured(1), text(line, 1), line});
            seconds << text(line, 1);
        }
    }
    // Under blind marking the second column is the status, which most students share.
    const bool isEnglish = text(0, 0) == "Identifier";
    if (isEnglish ? text(0, 1) != "Full name" : 2 * seconds.size() <= std::ssize(m_students)) {
        for (Student &student : m_students)
            student.name.clear();
    }
    return !m_students.empty() && m_students.front().line == 1
           && 2 * m_students.size() >= m_lines.size();
}

QString Gradebook::maximumText(int line, int column) const
{
    if (m_site == Site::Moodle)
        return text(line, column + 1);
    for (const int above : m_linesAbove) {
        if (pointsIn(text(above, column)))
            return text(above, column);
    }
    return {};
}

QStringList Gradebook::gradeColumns() const
{
    QStringList headings;
    for (int column = 1; column < std::ssize(m_lines.front()); ++column) {
        // In every language, Moodle writes the maximum beside the grade.
        const QString first = maximumText(m_students.front().line, column);
        const auto hasSameMaximum = [&](const Student &student) {
            return maximumText(student.line, column) == first;
        };
        if (m_site == Site::Canvas
                ? text(0, column).contains(assignmentNumber())
                : pointsIn(first) > 0 && std::ranges::all_of(m_students, hasSameMaximum))
            headings << text(0, column);
    }
    return headings;
}

QString Gradebook::usualColumn(const QString &lessonTitle, const QString &chosen) const
{
    QStringList headings = gradeColumns();
    if (headings.contains(chosen))
        return chosen;
    if (headings.size() > 1) {
        headings.removeIf([&](QString heading) {
            return m_site == Site::Moodle
                       ? heading != "Grade"
                       : studentKey(heading.remove(assignmentNumber())) != studentKey(lessonTitle);
        });
    }
    return headings.size() == 1 ? headings.front() : QString();
}

QString Gradebook::columnCalled(const QString &title) const
{
    const QStringList all = gradeColumns();
    if (all.isEmpty()) {
        throw Error(Tr::tr("%1 has no column for a grade in points. Give the assignment points on "
                           "the site, and download the gradebook again.")
                        .arg(m_fileName));
    }
    QStringList fitting = all;
    fitting.removeIf([&title](QString heading) {
        return studentKey(heading) != studentKey(title)
               && studentKey(heading.remove(assignmentNumber())) != studentKey(title);
    });
    if (fitting.size() == 1)
        return fitting.front();
    QStringList choices;
    for (const QString &heading : fitting.isEmpty() ? all : fitting)
        choices << quoted(heading);
    const QString list = choices.join(", ");
    throw Error(title.isEmpty() || !fitting.isEmpty()
                    ? Tr::tr("%1 has several columns that could take the grade. Name one of %2.")
                          .arg(m_fileName, list)
                    : Tr::tr("%1 has no column %2 for a grade. It has %3.")
                          .arg(m_fileName, quoted(title), list));
}

QString Gradebook::gradeOf(int student, const QString &column) const
{
    return text(m_students[student].line, columnOf(column));
}

std::optional<double> Gradebook::maximumOf(const QString &column) const
{
    return pointsIn(maximumText(m_students.front().line, columnOf(column)));
}

QByteArray Gradebook::filled(const QString &column, const std::map<int, double> &scores,
                             double outOf) const
{
    const int place = columnOf(column);
    QByteArray result;
    qsizetype done = 0;
    for (const auto &[student, score] : scores) {
        const int line = m_students[student].line;
        const QString maximum = maximumText(line, place);
        const double most = pointsIn(maximum).value_or(0);
        const double scaled = most > 0 && outOf > 0 ? std::min(1.0, score / outOf) * most : score;
        QByteArray grade = shortestText(std::round(100 * scaled) / 100).toLatin1();
        static const QRegularExpression decimalComma(R"(,(\d\d?|0{4,})$)");
        if (maximum.contains(decimalComma) || (m_separator == ';' && !maximum.contains(u'.')))
            grade.replace('.', ',');
        if (grade.contains(m_separator))
            grade = '"' + grade + '"';

        // A spreadsheet may have left out the empty cells at a line's end.
        const Line &cells = m_lines[line];
        const qsizetype lacking = std::max<qsizetype>(0, place + 1 - std::ssize(cells));
        const qsizetype start = lacking > 0 ? cells.back().end : cells[place].start;
        result += m_text.sliced(done, start - done) + QByteArray(lacking, m_separator) + grade;
        done = lacking > 0 ? start : cells[place].end;
    }
    result += m_text.sliced(done);
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    return QStringEncoder(m_encoding)(QString(decoder(result)));
}

} // namespace plab
