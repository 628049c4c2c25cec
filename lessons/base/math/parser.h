#pragma once

// Reads the subset of TeX that docs/mathematics.md lists.

#include "lessons/base/math/node.h"

namespace plab::math {

inline constexpr int kLongestFormula = 2000;
inline constexpr int kDeepestFormula = 16;

struct Formula
{
    Node root;
    QString problem; // the first, in words; what cannot be read is in the tree as its source
    bool isPastLimit = false;
    // Where the source has a name in braces that may be a live number, such as {loss}.
    std::vector<QStringView> placeholders;
};

// It never fails. The placeholders point into the source.
Formula parse(QStringView tex);

// Cuts a formula before each of its outermost signs, such as = and +, so that it can take several
// lines. Side by side, the pieces look like the whole.
QStringList breakablePieces(const QString &tex);

} // namespace plab::math
