#pragma once

#include <optional>
#include <string_view>

namespace plab {

// What a table's cell is worth under each decimal mark. "1,234" is a number under both.
struct CellNumber
{
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool isNumber() const { return withPoint || withComma; }
    bool isAmbiguous() const { return withPoint && withComma && withPoint != withComma; }
};

CellNumber readCell(std::string_view text);
bool isMissing(std::string_view text);

} // namespace plab
