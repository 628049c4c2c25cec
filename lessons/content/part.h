#pragma once

// What a page, a task or an export can keep from the student.

namespace plab {

enum class Part {
    Lines,
    Boundary,
    Shading,
    Rings,
    Outputs,
    Weights,
    Controls,
    Legend,
    RowNumbers,
    Turn,
    Points,
    Narration,
    Cycle,
    Curve
};

} // namespace plab
