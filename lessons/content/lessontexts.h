#pragma once

// Finds the prose of a lesson, and translates that of the built-in ones.

#include "lessons/content/lesson.h"

#include <functional>

namespace plab {

// The place, such as "and: hint", is for a translator.
using TextVisitor = std::function<void(QString &text, const QString &place)>;

// Both visit all the prose, in reading order.
void forEachText(Page &page, const TextVisitor &visit);
void forEachText(Lesson &lesson, const TextVisitor &visit);
// What is wrong with the first of the page's formulas that has a fault, if any.
struct FormulaProblem
{
    QString message;
    bool isPastLimit = false;
};
FormulaProblem formulaProblemIn(Page page);
// Without the pictures that none of its texts shows.
Page withoutUnusedPictures(Page page);

// One of the page's texts as it is shown: translated if the page is the course's own, worded for
// the screen or for paper, and cut short if it is absurdly long.
QString lessonText(const Page &page, const QString &text);
// Its number stands in for a title that it lacks.
QString variantTitle(const Page &page, int variant);
QString lessonTitle(const Lesson &lesson);

// With its words as the window shows them, for a teacher to go on from.
Lesson translated(Lesson lesson);
// With the names of the inputs and classes of one of the course's pages in the user's language.
Setup withTranslatedNames(Setup setup);

} // namespace plab
