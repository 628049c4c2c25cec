#pragma once

#include "lesson.h"

#include <functional>

namespace plab {

// The place, such as "and: hint", is for a translator.
using TextVisitor = std::function<void(QString &text, const QString &place)>;

// Both visit all the prose, in reading order.
void forEachText(Page &page, const TextVisitor &visit);
void forEachText(Lesson &lesson, const TextVisitor &visit);
// With its prose as the window shows it, for a teacher to go on from.
Lesson translated(Lesson lesson);

} // namespace plab
