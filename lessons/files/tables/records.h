#pragma once

// Holds a table's cells as text, before anything is known about its header or its columns.

#include "lessons/base/backgroundjob.h"
#include "lessons/files/tables/cellnumber.h"

#include <QStringList>

#include <string>
#include <vector>

namespace plab {

// Rows of cells, with empty rows left out, from any kind of file.
class Records
{
public:
    // What the file says about itself.
    struct Origin
    {
        char separator = 0;      // none in a workbook
        std::string lastComment; // the comment line just above the first row
        bool declaresHeader = false;
        QStringList declaredClasses; // the columns that are not quantities
    };

    Records() = default;
    // Cuts text at the separator. A space stands for any run of spaces and tabs.
    Records(std::string_view text, char separator, const ReportProgress &reportProgress = {});

    // An exact cell holds a number as a program wrote it, with no doubt about its marks.
    void addCell(std::string_view text, bool isExact = false);
    void endRow(int line);
    // Makes every row as wide as the widest, and drops the columns before this one.
    void squareOff(int firstColumn);

    int count() const { return int(m_rows.size()); }
    int width(int row) const { return std::max(m_rows[row].width - m_firstColumn, m_leastWidth); }
    // Trimmed, and empty past the row's end.
    std::string_view cell(int row, int column) const;
    CellNumber number(int row, int column) const;
    // As a spreadsheet counts.
    int line(int row) const { return m_rows[row].line; }
    // The line on which a quote opens and is never closed, or 0.
    int unclosedQuote() const { return m_unclosedQuote; }
    // In bytes, roughly.
    std::size_t size() const { return m_text.size() + m_starts.size(); }

    Origin origin;

private:
    struct Row
    {
        int firstCell;
        int width;
        int line;
    };

    std::string m_text;
    std::vector<int> m_starts{0};
    std::vector<bool> m_isExact;
    std::vector<Row> m_rows;
    int m_rowStart = 0;
    int m_lastLine = 0;
    int m_unclosedQuote = 0;
    int m_firstColumn = 0;
    int m_leastWidth = 0;
};

// The width that most rows have.
int usualWidth(const Records &records);

// With each accent joined to its letter, so that names which look alike are alike.
QString composed(const QString &text);

inline QString toText(std::string_view cell)
{
    return QString::fromUtf8(cell.data(), qsizetype(cell.size()));
}

} // namespace plab
