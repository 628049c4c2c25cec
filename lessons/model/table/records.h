#pragma once

#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace plab {

// Told how far a long job is, from 0 to 1. It may throw to end the job.
using Pulse = std::function<void(double share)>;

// Text cut into rows of cells, with empty rows left out.
class Records
{
public:
    // A space as the separator stands for any run of spaces and tabs.
    Records(std::string_view text, char separator, const Pulse &pulse = {});

    int count() const { return int(m_rows.size()); }
    int width(int row) const { return m_rows[row].width; }
    // Trimmed, and empty past the row's end.
    std::string_view cell(int row, int column) const;
    // As a spreadsheet counts.
    int number(int row) const { return m_rows[row].number; }
    // The number of the row in which a quote opens and is never closed, or 0.
    int unclosedQuote() const { return m_unclosedQuote; }

private:
    struct Row
    {
        int firstCell;
        int width;
        int number;
    };

    void addCell(std::string_view text);
    void endRow();

    bool m_skipsEmpty;
    std::string m_text;
    std::vector<int> m_starts{0};
    std::vector<Row> m_rows;
    int m_rowStart = 0;
    int m_rowsSeen = 0;
    int m_unclosedQuote = 0;
};

// UTF-8 with plain line ends. Throws Error for a workbook, or for text not in the encoding,
// which by default is that of a byte-order mark, or else UTF-8.
QByteArray decodedTable(const QByteArray &bytes, const QString &encoding);
// Takes a "sep=" line's word, and blanks that line; else picks what yields the most numbers.
char separatorOf(QByteArray &text);
// The width that most rows have.
int usualWidth(const Records &records);

} // namespace plab
