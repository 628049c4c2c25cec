#pragma once

// Prints a lesson as a PDF worksheet, or as its answer key.

#include "lessons/base/numberformat.h"
#include "lessons/content/work.h"
#include "lessons/plots/export/pdfpages.h"

class QTextDocument;

namespace plab {

// Of the user's country.
QPageSize::PageSizeId usualPaper();

struct WorksheetOptions
{
    bool isKey = false;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int variant = 0; // from 1, for other numbers in the hand calculations
};

// A lesson for print, in greyscale: its text and figures with room to work, or the answer key.
class Worksheet
{
public:
    Worksheet(Lesson lesson, const WorksheetOptions &options, NumberFormat format = {});

    int count() const { return int(m_lesson.pages.size()); }
    // In order. Throws Error if a key is asked of a students' copy.
    void addPage(int index);
    QByteArray finish() { return m_pdf.finish(); }

private:
    void newSheet();
    // Keeps it on one sheet.
    void place(double height, const std::function<void(QPainter &)> &paint);
    // Keeps it with what comes after, if both fit one sheet. Longer text breaks between paragraphs.
    void placeText(const QTextDocument &text, double heightAfter);
    QString taskText(PageTask asked, const Work &work) const;

    Lesson m_lesson;
    WorksheetOptions m_options;
    NumberFormat m_format;
    PdfPages m_pdf;
    QPainter *m_painter = nullptr;
    QRectF m_body;
    double m_top = 0;
    int m_sheets = 0;
};

} // namespace plab
