#include "lessons/files/tables/records.h"

#include "lessons/base/readdouble.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

#include <cmath>
#include <map>

namespace plab {

Records::Records(std::string_view text, char separator, const ReportProgress &reportProgress)
    : origin{separator}
{
    constexpr std::size_t kChunk = 1 << 18;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, kChunk);
    const auto onCell = [](void *bytes, std::size_t size, void *self) {
        if (auto *records = static_cast<Records *>(self); bytes || records->origin.separator != ' ')
            records->addCell({static_cast<const char *>(bytes), size});
    };
    const auto onRow = [](int, void *self) {
        auto *records = static_cast<Records *>(self);
        records->endRow(records->m_lastLine + 1);
    };
    for (std::size_t done = 0; done < text.size(); done += kChunk) {
        std::string chunk(text.substr(done, kChunk));
        if (separator == ' ')
            std::ranges::replace(chunk, '\t', ' ');
        csv_parse(&parser, chunk.data(), chunk.size(), onCell, onRow, this);
        if (reportProgress)
            reportProgress(double(done) / double(text.size()));
    }
    // A last line end closes every row but one that is still inside quotes.
    csv_parse(&parser, "\n", 1, onCell, onRow, this);
    const int closedRows = m_lastLine;
    csv_fini(&parser, onCell, onRow, this);
    m_unclosedQuote = m_lastLine > closedRows ? m_lastLine : 0;
}

void Records::addCell(std::string_view text, bool isExact)
{
    for (bool isTrimmed = false; !isTrimmed;) {
        const std::size_t before = text.size();
        for (const std::string_view space : {" ", "\t", "\u00a0"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
        isTrimmed = text.size() == before;
    }
    m_text += text;
    m_isExact.push_back(isExact);
    m_starts.push_back(int(m_text.size()));
}

void Records::endRow(int line)
{
    m_lastLine = line;
    const int end = int(m_starts.size()) - 1;
    if (m_starts[end] > m_starts[m_rowStart])
        m_rows.push_back({m_rowStart, end - m_rowStart, m_lastLine});
    else
        m_starts.resize(m_rowStart + 1);
    m_rowStart = int(m_starts.size()) - 1;
    m_isExact.resize(m_rowStart);
}

void Records::squareOff(int firstColumn)
{
    m_firstColumn = firstColumn;
    for (const Row &row : m_rows)
        m_leastWidth = std::max(m_leastWidth, row.width - firstColumn);
}

std::string_view Records::cell(int row, int column) const
{
    if (m_firstColumn + column >= m_rows[row].width)
        return {};
    const int index = m_rows[row].firstCell + m_firstColumn + column;
    return std::string_view(m_text).substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
}

CellNumber Records::number(int row, int column) const
{
    const std::string_view text = cell(row, column);
    if (text.empty() || !m_isExact[m_rows[row].firstCell + m_firstColumn + column])
        return readCell(text);
    double value = 0;
    const bool isNumber = readDouble(text, value) == std::errc() && std::isfinite(value);
    return isNumber ? CellNumber{value + 0.0, value + 0.0} : CellNumber();
}

QString composed(const QString &text)
{
    // Composing takes time with the square of a pile of accents. No script has more than 30.
    static const QRegularExpression pile(R"(\p{M}{31})");
    return text.contains(pile) ? text : text.normalized(QString::NormalizationForm_C);
}

int usualWidth(const Records &records)
{
    std::map<int, int> counts{{0, 0}};
    for (int row = 0; row < records.count(); ++row)
        ++counts[records.width(row)];
    // The widest on a tie, since titles are short.
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](auto a, auto b) { return a.second < b.second; })
        ->first;
}

} // namespace plab
