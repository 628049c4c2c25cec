#include "lessons/files/tables/arff.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"

namespace plab {
namespace {

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text;
}

// Takes the next line off the text, and is empty for a comment.
std::string_view takeLine(std::string_view &text)
{
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    return line.starts_with('%') || line.starts_with('#') ? std::string_view() : line;
}

bool takeKeyword(std::string_view &line, std::string_view keyword)
{
    if (QByteArrayView(line.substr(0, keyword.size())).compare(keyword, Qt::CaseInsensitive) != 0)
        return false;
    line = trimmed(line.substr(keyword.size()));
    return true;
}

// A value is in single or double quotes, with backslash escapes, or runs up to one of the ends.
std::string takeValue(std::string_view &line, std::string_view ends)
{
    const bool isQuoted = line.starts_with('\'') || line.starts_with('"');
    std::string value;
    std::size_t at = isQuoted ? 1 : 0;
    for (; at < line.size()
           && (isQuoted ? line[at] != line[0] : ends.find(line[at]) == std::string_view::npos);
         ++at)
        value += line[isQuoted && line[at] == '\\' && at + 1 < line.size() ? ++at : at];
    line = trimmed(line.substr(std::min(at + (isQuoted ? 1 : 0), line.size())));
    return value;
}

void addRow(Records &records, std::string_view line, int number, const std::vector<bool> &isNumeric)
{
    if (line.starts_with('{'))
        throw Error(Tr::tr("Row %1 is in sparse ARFF, which cannot be read. Convert it with Weka’s "
                           "filter SparseToNonSparse.")
                        .arg(number));
    // Weka also takes tabs and spaces between values.
    const bool hasCommas = line.find(',') != std::string_view::npos;
    // A row may end in a comment, or in its weight in braces.
    for (std::size_t column = 0; !line.empty() && !line.starts_with('%') && !line.starts_with('{');
         ++column) {
        records.addCell(takeValue(line, hasCommas ? ",%" : " \t%"),
                        column < isNumeric.size() && isNumeric[column]);
        line = trimmed(line.substr(line.starts_with(',') ? 1 : 0));
    }
    records.endRow(number);
}

} // namespace

bool isArff(const QByteArray &text)
{
    std::string_view rest(text.constData(), text.size());
    std::string_view line;
    while (line.empty() && !rest.empty())
        line = takeLine(rest);
    return takeKeyword(line, "@relation");
}

Records readArff(const QByteArray &text, const ReportProgress &reportProgress)
{
    Records records;
    records.origin = {.separator = ',', .declaresHeader = true};
    std::vector<bool> isNumeric;
    bool isInData = false;
    std::string_view rest(text.constData(), text.size());
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = takeLine(rest);
        if (isInData) {
            addRow(records, line, number, isNumeric);
        } else if (takeKeyword(line, "@attribute")) {
            const std::string name = takeValue(line, " \t{");
            records.addCell(name);
            isNumeric.push_back(takeKeyword(line, "numeric") || takeKeyword(line, "real")
                                || takeKeyword(line, "integer"));
            if (line.starts_with('{'))
                records.origin.declaredClasses << toText(name).simplified();
        } else if (takeKeyword(line, "@data")) {
            isInData = true;
            records.endRow(number);
        }
        if (reportProgress && number % 4096 == 0)
            reportProgress(1 - double(rest.size()) / double(text.size()));
    }
    if (!isInData)
        throw Error(Tr::tr("This ARFF file has no line @data."));
    return records;
}

} // namespace plab
