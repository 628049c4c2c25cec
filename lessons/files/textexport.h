#pragma once

// Chooses among the exports that are text and not pictures, and says when each is allowed.

#include "core/learning/run.h"
#include "lessons/base/enums.h"
#include "lessons/base/numberformat.h"
#include "lessons/content/work.h"

#include <QByteArray>

namespace plab {

enum class TextExport { Weights, Data, History, Trace, Numpy };
// The keyword is the file's usual name, and the title is for the menu.
EnumRow rowOf(TextExport kind);

// The export that holds this panel's numbers, if there is one.
std::optional<TextExport> csvOf(Panel panel);
bool canExport(TextExport kind, const Setup &setup);
// Throws Error if it would give away what a page of an assignment keeps from the student.
void requireMayExport(TextExport kind, const Page &page, const Work &work);
// Throws Error if it cannot. The decimal mark is for CSV.
QByteArray exportedText(TextExport kind, const Run &run, const Notation &notation,
                        DecimalMark mark = DecimalMark::Point);

} // namespace plab
