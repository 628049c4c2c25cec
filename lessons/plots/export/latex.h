#pragma once

// Converts the text of a table's cells to LaTeX.

#include <QString>

namespace plab {

// Markup as LaTeX that pdflatex compiles with no package.
QString latexOf(const QString &text);
// The definitions that this LaTeX needs before it. Usually there are none.
QString latexDefinitionsFor(const QString &latex);

} // namespace plab
