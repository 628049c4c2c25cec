#include "lessons/base/arithmeticinput.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "tests/fuzz/fuzzer.h"

// The first byte chooses among a number, arithmetic, a range and a block.
void plab::fuzzing::read(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes.mid(1));
    if (bytes.startsWith('n')) {
        const double number = parseNumber(text);
        requireFinite({&number, 1});
        require(parseNumber(shortestText(number)) == number, "a number reads back");
    } else if (bytes.startsWith('a')) {
        requireFinite(std::array{parseArithmetic(text).value});
    } else if (bytes.startsWith('r')) {
        requireFinite(parseRange(text));
    } else {
        const Rows rows = parseBlock(text).rows;
        require(!rows.empty(), "a block has rows");
        for (const std::vector<double> &row : rows) {
            require(!row.empty() && row.size() == rows.front().size(), "a block is a rectangle");
            requireFinite(row);
        }
    }
}
