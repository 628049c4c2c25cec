#include "lessons/files/tables/texttable.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QRegularExpression>

namespace plab {
namespace {

// The start of a file is enough to tell its form. In bytes.
constexpr int kSample = 1 << 16;

// Calls visit with each line that does not begin inside a quoted cell. Visit returns whether the
// line is a comment, in which quotes do not count.
template <typename Visit>
void forEachLine(std::string_view text, const Visit &visit)
{
    bool isQuoted = false;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const bool isComment = !isQuoted && visit(line);
        // A lone mark for inches, as in 5", opens nothing.
        if (!isComment && std::ranges::count(line, '"') % 2 == 1) {
            const std::size_t mark = line.rfind('"');
            isQuoted =
                !isQuoted
                && (mark == 0
                    || std::string_view(",;\t |").find(line[mark - 1]) != std::string_view::npos);
        }
        start += line.size() + 1;
    }
}

// Empties the lines that begin with # or %, and returns the last of those above the first row.
std::string removeComments(QByteArray &text)
{
    std::vector<std::string_view> marked;
    std::size_t others = 0;
    std::string_view above;
    forEachLine({text.constData(), std::size_t(text.size())}, [&](std::string_view line) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start == std::string_view::npos)
            return false;
        const std::string_view first =
            line.substr(start, line.find_first_of(",;\t ", start) - start);
        const bool isMarked =
            (first.starts_with('#') || first.starts_with('%')) && !isMissing(first);
        if (isMarked)
            marked.push_back(line);
        if (isMarked && others == 0)
            above = line.substr(start);
        others += isMarked ? 0 : 1;
        return isMarked;
    });
    // Where every row begins so, as colours and ranks do, the mark is part of the data.
    if (others <= 1 && marked.size() > others + 1)
        return {};
    std::string last(above);
    for (const std::string_view line : marked)
        std::fill_n(text.begin() + (line.data() - text.constData()), line.size(), ' ');
    return last;
}

// Tabs also pad the cells of a list, and line up columns that spaces separate.
bool isSeparatedByTabs(std::string_view sample)
{
    static const QRegularExpression list(R"([,;]$|^[-\d.]+([,; ]+[-\d.]+){2})");
    const Records records(sample, '\t');
    // The last line may be cut off.
    const int count = std::max(1, records.count() - 1);
    int first = 0;
    while (first < std::min(count, records.count()) && records.width(first) == 1)
        ++first;
    if (2 * first >= records.count())
        return false;
    for (int row = first; row < count; ++row) {
        if (records.width(row) != records.width(first))
            return false;
        for (int column = 0; column < records.width(row); ++column) {
            if (!records.number(row, column).isNumber()
                && toText(records.cell(row, column)).contains(list))
                return false;
        }
    }
    return true;
}

// How well the separator cuts the sample into rows of one width, with numbers in them.
double fitnessOf(char separator, std::string_view sample)
{
    const Records records(sample, separator);
    const int width = usualWidth(records);
    double score = 0;
    for (int row = 0; width > 1 && row < records.count(); ++row) {
        // A cell that still holds another separator was probably cut in the wrong places.
        for (int column = 0; column < width && records.width(row) == width; ++column) {
            const bool isClean =
                records.cell(row, column).find_first_of("\t;,") == std::string_view::npos;
            score += (records.number(row, column).isNumber() ? 1 : isClean ? 0.7 : 0.01) / width;
        }
    }
    return score;
}

// If the text is a Markdown table, removes its outer bars and the rule under its header.
bool unwrapMarkdown(QByteArray &text)
{
    static const QRegularExpression rule(R"((?m)^(?=.*\|)(?=.*-)[-:| \t]++$)");
    static const QRegularExpression outerBar(R"((?m)^[ \t]*+\||\|[ \t]*+$)");
    const QRegularExpressionMatch match = rule.match(QString::fromUtf8(text.left(kSample)));
    if (match.hasMatch()) {
        QString table = QString::fromUtf8(text);
        table.remove(match.capturedStart(), match.capturedLength());
        text = table.remove(outerBar).toUtf8();
    }
    return match.hasMatch();
}

// Its rows, such as "+1 3:0.5 7:1", would otherwise be read as text.
bool isLibsvm(const QByteArray &text)
{
    static const QRegularExpression firstRow(
        R"(\A\s*+[-+.\d]++(?:[ \t]++(?:\d++|qid):[-+.\deE]++)++[ \t]*+[\n#])");
    return QString::fromUtf8(text.left(kSample)).contains(firstRow);
}

// A first line such as "sep=;" names the separator, and is removed.
char separatorOf(QByteArray &text)
{
    const qsizetype firstLine = std::max<qsizetype>(0, text.indexOf('\n'));
    const QByteArray hint = text.left(firstLine).replace('"', "");
    if (hint.size() >= 5 && hint.toLower().startsWith("sep=")) {
        text.remove(0, firstLine);
        return hint[4];
    }
    if (unwrapMarkdown(text))
        return '|';
    const std::string_view all(text.constData(), text.size());
    const std::size_t firstRow = all.rfind('\n', all.find_first_not_of(" \t\n")) + 1;
    const std::string_view sample = all.substr(firstRow, kSample);
    if (isSeparatedByTabs(sample))
        return '\t';
    char best = ',';
    double bestScore = 0;
    for (const char separator : {'\t', ';', ',', ' '}) {
        if (const double score = fitnessOf(separator, sample); score > bestScore + 1e-9) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

Records readTextTable(QByteArray text, const ReportProgress &reportProgress)
{
    text.detach();
    std::string lastComment = removeComments(text);
    if (isLibsvm(text))
        throw Error(
            Tr::tr("This file is in LIBSVM format, with cells such as 3:0.5, which cannot be "
                   "read. Save it as CSV, with one column for each input."));
    const char separator = separatorOf(text);
    Records records({text.constData(), std::size_t(text.size())}, separator, reportProgress);
    if (const int line = records.unclosedQuote())
        throw Error(Tr::tr("Row %1 opens a quotation mark and never closes it.").arg(line));
    records.origin.lastComment = std::move(lastComment);
    return records;
}

} // namespace plab
