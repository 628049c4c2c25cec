#pragma once

// The pages that a teacher can begin with. Each is complete, and its task can be marked as it is.

#include "lessons/content/work.h"

namespace plab {

enum class Starter { Text, Network, Calculation, Design, Written, Choice };

struct StarterRow : EnumRow
{
    QString description;
};

StarterRow rowOf(Starter starter);

// In the lesson's notation and coding, and by its conventions.
Page starterPage(Starter starter, const Lesson &lesson);
Workbook newLesson(const QString &title, Starter firstPage);
// What a page of text gets when its author asks for a network.
Setup starterSetup(const Lesson &lesson);

} // namespace plab
