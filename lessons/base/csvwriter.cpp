#include "lessons/base/csvwriter.h"

#include "lessons/base/numberformat.h"

#include <QRegularExpression>

namespace plab {

CsvWriter::CsvWriter(DecimalMark mark, QByteArray lineEnd)
    : m_hasDecimalCommas(mark == DecimalMark::Comma), m_lineEnd(std::move(lineEnd))
{}

CsvWriter &CsvWriter::text(QString value)
{
    static const QRegularExpression formula(R"(^\s*[=+\-@＝＋－＠]|^[\t\r])");
    static const QRegularExpression plainNumber(R"(\A-\d+(\.\d+)?\z)");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|^\s|\s$)");
    if (value.contains(formula) && !value.contains(plainNumber))
        value.prepend(u'\'');
    m_row << (value.contains(needsQuotes) ? u'"' + value.replace(u'"', "\"\"") + u'"' : value)
                 .toUtf8();
    return *this;
}

CsvWriter &CsvWriter::number(double value)
{
    QByteArray cell = std::isfinite(value) ? shortestText(value + 0.0).toLatin1() : "";
    m_row << (m_hasDecimalCommas ? cell.replace('.', ',') : cell);
    return *this;
}

CsvWriter &CsvWriter::count(qint64 value)
{
    m_row << QByteArray::number(value);
    return *this;
}

void CsvWriter::endRow()
{
    m_bytes += std::exchange(m_row, {}).join(m_hasDecimalCommas ? ';' : ',') + m_lineEnd;
}

} // namespace plab
