#pragma once

// Writes CSV that a spreadsheet reads correctly. Every CSV export goes through it.

#include "lessons/base/numberformat.h"

#include <QByteArrayList>

namespace plab {

// Excel needs this at the start of a file to read it as UTF-8.
inline const QByteArray kByteOrderMark = "\xef\xbb\xbf";

// Writes CSV a cell at a time. Decimal commas go with semicolons between the cells, which is what
// a spreadsheet in such a locale expects.
class CsvWriter
{
public:
    explicit CsvWriter(DecimalMark mark, QByteArray lineEnd = "\r\n");

    // Quoted where needed, and never something that a spreadsheet would run as a formula.
    CsvWriter &text(QString value);
    // With every digit. A number that is not finite leaves the cell empty.
    CsvWriter &number(double value);
    CsvWriter &count(qint64 value);
    void endRow();

    const QByteArray &bytes() const { return m_bytes; }

private:
    bool m_hasDecimalCommas = false;
    QByteArray m_lineEnd;
    QByteArray m_bytes;
    QByteArrayList m_row;
};

} // namespace plab
