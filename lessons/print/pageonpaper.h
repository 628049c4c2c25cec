#pragma once

// One page of a lesson as a student gets it on a worksheet, and as it stands in the answer key.

#include "lessons/base/numberformat.h"
#include "lessons/content/lesson.h"
#include "lessons/print/printedfigures.h"

namespace plab {

enum class WorkingRoom { None, Some, Ample };

struct PaperLook
{
    NumberFormat format;
    WorkingRoom room = WorkingRoom::Some;
    bool hasPoints = true;
};

// The page comes from pagesOnPaper(), and its place there gives its number.
void addQuestionPage(Column &column, const Page &page, int place, const PaperLook &look);
// Throws Error for a page of a students' copy.
void addKeyPage(Column &column, const Page &page, int place, const PaperLook &look);

// The parts that those two share.
void addPageHeading(Column &column, const Page &page, int place);
void addTaskHeading(Column &column, PageTask task, int place, const PaperLook &look);
// Its panels, without those that show nothing until someone acts.
std::vector<Panel> panelsOnPaper(const Page &page, const Setup &setup);
// The tabs that look different before anything has run.
std::vector<int> tabsOnPaper(const Page &page);
// It takes the panels of each of those tabs.
void addFiguresOfTabs(Column &column, const std::vector<std::vector<PrintedPanel>> &tabs);

} // namespace plab
