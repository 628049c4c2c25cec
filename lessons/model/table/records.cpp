#include "records.h"

#include "cellnumber.h"
#include "error.h"
#include "tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

#include <map>

namespace plab {

Records::Records(std::string_view text, char separator, const Pulse &pulse)
    : m_skipsEmpty(separator == ' ')
{
    constexpr std::size_t kChunk = 1 << 18;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, kChunk);
    const auto onCell = [](void *bytes, std::size_t size, void *self) {
        if (auto *records = static_cast<Records *>(self); bytes || !records->m_skipsEmpty)
            records->addCell({static_cast<const char *>(bytes), size});
    };
    const auto onRow = [](int, void *self) { static_cast<Records *>(self)->endRow(); };
    for (std::size_t done = 0; done < text.size(); done += kChunk) {
        std::string chunk(text.substr(done, kChunk));
        if (m_skipsEmpty)
            std::ranges::replace(chunk, '\t', ' ');
        csv_parse(&parser, chunk.data(), chunk.size(), onCell, onRow, this);
        if (pulse)
            pulse(double(done) / double(text.size()));
    }
    // A last line end closes every row but one that is still inside quotes.
    csv_parse(&parser, "\n", 1, onCell, onRow, this);
    const int closedRows = m_rowsSeen;
    csv_fini(&parser, onCell, onRow, this);
    m_unclosedQuote = m_rowsSeen > closedRows ? m_rowsSeen : 0;
}

void Records::addCell(std::string_view text)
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
    m_starts.push_back(int(m_text.size()));
}

void Records::endRow()
{
    ++m_rowsSeen;
    const int end = int(m_starts.size()) - 1;
    if (m_starts[end] > m_starts[m_rowStart])
        m_rows.push_back({m_rowStart, end - m_rowStart, m_rowsSeen});
    else
        m_starts.resize(m_rowStart + 1);
    m_rowStart = int(m_starts.size()) - 1;
}

std::string_view Records::cell(int row, int column) const
{
    if (column >= width(row))
        return {};
    const int index = m_rows[row].firstCell + column;
    return std::string_view(m_text).substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
}

QByteArray decodedTable(const QByteArray &bytes, const QString &encoding)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(Tr::tr("This is a workbook, not a text table. Copy its cells and paste them, "
                           "or save it as CSV."));
    const char *marked = QStringConverter::nameForEncoding(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray name = encoding.isEmpty() ? QByteArray(marked) : encoding.toUtf8();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw Error(Tr::tr("The encoding %1 is unknown.").arg(quoted(encoding)));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar(0))) {
        const qsizetype at =
            std::max(text.indexOf(QChar::ReplacementCharacter), text.indexOf(QChar(0)));
        throw Error(
            Tr::tr("Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.")
                .arg(QString::number(1 + text.left(std::max<qsizetype>(0, at)).count(u'\n')),
                     QString(name)));
    }
    // Composing takes time with the square of a pile of accents. No script has more than 30.
    static const QRegularExpression pile(R"(\p{M}{31})");
    return (text.contains(pile) ? text : text.normalized(QString::NormalizationForm_C))
        .toUtf8()
        .replace("\r\n", "\n")
        .replace('\r', '\n');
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

char separatorOf(QByteArray &text)
{
    const qsizetype firstLine = std::max<qsizetype>(0, text.indexOf('\n'));
    const QByteArray hint = text.left(firstLine).replace('"', "");
    if (hint.size() >= 5 && hint.toLower().startsWith("sep=")) {
        text.remove(0, firstLine);
        return hint[4];
    }
    constexpr qsizetype kSample = 1 << 16;
    const std::string_view sample(text.data(), std::min(text.size(), kSample));
    char best = ',';
    double bestScore = 0;
    for (const char separator : {'\t', ';', ',', ' '}) {
        const Records records(sample, separator);
        const int width = usualWidth(records);
        double score = 0;
        for (int row = 0; width > 1 && row < records.count(); ++row) {
            // A cell that still holds another separator was probably cut in the wrong places.
            for (int column = 0; column < width && records.width(row) == width; ++column) {
                const std::string_view cell = records.cell(row, column);
                const bool isClean = cell.find_first_of("\t;,") == std::string_view::npos;
                score += (readCell(cell).isNumber() ? 1 : isClean ? 0.7 : 0.01) / width;
            }
        }
        if (score > bestScore + 1e-9) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace plab
