#pragma once

// A formula as a tree. parser.h makes one from TeX; typesetter.h and wording.h show it.

#include <QString>

#include <vector>

namespace plab::math {

// What a part does in its row, which decides the space around it.
enum class Role { Operand, BigOperator, Function, Binary, Relation, Open, Close, Punctuation };

struct Node
{
    enum class Kind {
        Row,      // parts, from left to right
        Symbol,   // text: a letter, a number, a sign or a function's name
        Text,     // text, in the font of the words around the formula
        Space,    // of this width, in ems
        Scripts,  // parts: the base, the subscript and the superscript
        Fraction, // parts: above and below
        Root,     // parts: what is under the sign, and the degree
        Accent,   // text: the mark; parts: what is under it
        Fenced,   // text: two brackets, with '.' for none; parts: what is between them
        Grid,     // text: each column's alignment, repeating; parts: rows of cells
        Fault     // text: source that could not be read
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<Node> parts;
    Role role = Role::Operand;
    bool isItalic = false;
    bool isBold = false;
    bool isDisplayed = false; // a fraction or grid that is set at full size wherever it stands
    double width = 0;

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
};

} // namespace plab::math
