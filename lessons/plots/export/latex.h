#pragma once

#include <QString>

namespace plab {

// Markup as LaTeX that pdflatex compiles with no package.
QString latexOf(const QString &text);
// What must come before this LaTeX; usually nothing.
QString latexDefinitionsFor(const QString &latex);

} // namespace plab
