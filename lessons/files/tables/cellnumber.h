#pragma once

// Says what the text of one cell means: a number, yes or no, or a missing value.

#include <optional>
#include <string_view>

namespace plab {

// What a table's cell is worth under each decimal mark. "1,234" is a number under both.
struct CellNumber
{
    std::optional<double> withPoint;
    std::optional<double> withComma;
    bool isPercent = false;
    bool isMoney = false;

    bool isNumber() const { return withPoint || withComma; }
    bool isAmbiguous() const { return withPoint && withComma && withPoint != withComma; }
};

// Stands for a workbook's formula whose value was never stored.
inline constexpr std::string_view kUncomputed = "=?";

// A percent sign or a currency is read past, so that 95% is 95.
CellNumber readCell(std::string_view text);
// For yes and no, or TRUE and FALSE, in several languages.
std::optional<bool> readTruth(std::string_view text);
// Empty, NA and the like, or a spreadsheet's error value.
bool isMissing(std::string_view text);
// Also what stands for a missing number, but could be a value among words.
bool isMissingNumber(std::string_view text);

} // namespace plab
