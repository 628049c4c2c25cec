#pragma once

// Exports a series of figures: the steps of a run, or every panel of a lesson.

#include "lessons/plots/export/figureexport.h"

namespace plab {

// One picture of a series. Its snapshot is made only when its turn comes.
struct Slide
{
    QString name; // added to the file's name
    QString caption;
    Panel panel{};
    PanelOptions options;
    Notation notation;
    Concealment concealment;
    std::function<Snapshot(const Waiter &)> snapshot;
};

inline constexpr int kMostSlides = 1000;
inline constexpr int kMostInGrid = 36;

// The steps first, first + stride, … and always last, counted from the run's start, on the same
// axes. Throws Error if they are too many, or would give an assignment's answer away.
std::vector<Slide> stepSlides(const Page &page, const Work &work, Panel panel,
                              const PanelOptions &options, std::int64_t first, std::int64_t last,
                              std::int64_t stride, const Waiter &wait = {});
// Every panel of every page, with the user's work so far.
std::vector<Slide> lessonSlides(const Workbook &workbook);

// Writes one slide for each call of write(), so that the window can respond in between.
class SlideWriter
{
public:
    // PDF gives one file with a page for each slide; PNG and SVG give a file for each; a grid
    // gives one figure.
    SlideWriter(std::vector<Slide> slides, QString path, ExportOptions options, NumberFormat format,
                bool asGrid);

    int count() const { return m_asGrid ? 1 : int(m_slides.size()); }
    QStringList paths() const;
    // Throws Error. A PDF reaches the disk only with its last page.
    void write(int index);

private:
    QString pathOf(const Slide &slide) const;
    void writeGrid();

    std::vector<Slide> m_slides;
    QString m_path;
    ExportOptions m_options;
    NumberFormat m_format;
    bool m_asGrid = false;
    PdfPages m_pdf;
};

} // namespace plab
