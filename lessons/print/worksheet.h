#pragma once

// Prints a lesson in greyscale, as a worksheet or as its answer key.

#include "lessons/print/pageonpaper.h"
#include "lessons/print/paperlesson.h"
#include "lessons/print/sheets.h"

namespace plab {

inline constexpr int kMostVariants = 1000;

struct WorksheetOptions
{
    PrintChoice choice;
    bool isKey = false;
    QPageSize::PageSizeId paper = QPageSize::A4;
    // Each begins on a new sheet. Variant 0 has the lesson's own numbers.
    std::vector<int> variants{0};
    PaperLook look;
};

class Worksheet
{
public:
    // Throws Error if nothing is chosen.
    Worksheet(Lesson lesson, WorksheetOptions options, Sheets::Feeder feeder);

    // There is a step for each page of each variant.
    int steps() const { return int(m_options.choice.size() * m_options.variants.size()); }
    // In order. Throws Error if a key is asked of a students' copy.
    void take(int step);

private:
    // Returns its heading.
    Column beginVariant(int variant);

    Lesson m_lesson;
    WorksheetOptions m_options;
    Sheets m_sheets;
    std::vector<Page> m_pages;                             // of the variant in hand
    Column m_heading = Sheets::column(Style::greyscale()); // waits for a page to stand above
};

QByteArray worksheetPdf(const Lesson &lesson, const WorksheetOptions &options,
                        const StepRunner &runSteps = runEveryStep);

} // namespace plab
