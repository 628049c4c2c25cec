#pragma once

// Lays out formulas, after the rules of TeX. We do this ourselves because no typesetter is packaged
// for Qt 6, and because a figure must know which part of a formula is which neuron.

#include "lessons/base/math/box.h"
#include "lessons/base/math/node.h"

#include <QHash>

namespace plab::math {

// The families for mathematics, the preferred one first.
QStringList mathFamilies();

// It remembers what it has measured, which is the slowest part of its work.
class Typesetter
{
public:
    // The font is that of the words around the formula, and its size must be in pixels.
    Box set(const Node &formula, const QFont &font, bool isDisplayed = false);
    Box words(const QString &text, const QFont &font);

private:
    // How large the parts are set: displayed, in a line, as a script, or as a script's script.
    enum Level { Display, Inline, Script, Smallest };

    static Level smaller(Level level) { return level <= Inline ? Script : Smallest; }
    double em(Level level) const;
    const QFont &mathFont(int pixels, bool isItalic, bool isBold);

    Box layOut(const Node &node, Level level);
    Box symbol(const Node &node, Level level);
    Box row(const Node &node, Level level);
    Box scripts(const Node &node, Level level);
    Box fraction(const Node &node, Level level);
    Box root(const Node &node, Level level);
    Box accent(const Node &node, Level level);
    Box fenced(const Node &node, Level level);
    Box grid(const Node &node, Level level);

    QFont m_textFont;
    QHash<int, QFont> m_mathFonts;
    QHash<std::pair<QString, int>, Box> m_measured;
};

} // namespace plab::math
