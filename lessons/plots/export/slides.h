#pragma once

// Exports a series of figures: the steps of a run, or every panel of a lesson.

#include "lessons/plots/export/figureexport.h"
#include "lessons/plots/export/gifwriter.h"

namespace plab {

// One picture of a series. Its snapshot is made only when its turn comes.
struct Slide
{
    QString name; // added to the file's name
    QString caption;
    FigurePlan plan;
    Notation notation;
    Concealment concealment;
    std::function<Snapshot(const Waiter &)> snapshot;
};

inline constexpr int kMostSlides = 1000;
inline constexpr int kMostInGrid = 36;

// The steps first, first + stride, … and always last, counted from the run's start, on the same
// axes. Throws Error if they are too many, or would give an assignment's answer away.
std::vector<Slide> stepSlides(const Page &page, const Work &work, FigurePlan plan,
                              std::int64_t first, std::int64_t last, std::int64_t stride,
                              const Waiter &wait = {});
// Where a series ends unless the user says: at the present, or for an untrained run where its page
// pauses.
std::int64_t usualLastStep(const Page &page, const Run &run);
// A stride that makes an animation of so many steps last a few seconds.
std::int64_t usualStride(std::int64_t steps);
// Every panel of every page, with the user's work so far.
std::vector<Slide> lessonSlides(const Workbook &workbook);

// The steps as one figure. Throws Error if they are too many.
FigureExport gridOf(const std::vector<Slide> &slides, const NumberFormat &format,
                    const Waiter &wait);
// One of the slides, with its caption in the options' title.
FigureExport exportOf(const Slide &slide, const NumberFormat &format, ExportOptions &options);

// Writes one slide for each call of write(), so that the window can respond in between.
class SlideWriter
{
public:
    // PDF gives one file with a page for each slide, and GIF one animation. PNG and SVG give a file
    // for each, and a grid gives one figure.
    SlideWriter(std::vector<Slide> slides, QString path, ExportOptions options, NumberFormat format,
                bool asGrid);

    int count() const { return m_asGrid ? 1 : int(m_slides.size()); }
    QStringList paths() const;
    // How long an animation rests on each step. By default, few steps get longer than many.
    void setPause(int milliseconds) { m_pause = milliseconds; }
    // Throws Error. A PDF or a GIF reaches the disk only with its last slide.
    void write(int index);

private:
    QString pathOf(const Slide &slide) const;
    void addToAnimation(int index);

    std::vector<Slide> m_slides;
    QString m_path;
    ExportOptions m_options;
    NumberFormat m_format;
    bool m_asGrid = false;
    int m_pause = 0;
    PdfPages m_pdf;
    std::optional<GifWriter> m_gif;
};

} // namespace plab
