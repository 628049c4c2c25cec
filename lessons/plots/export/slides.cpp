#include "lessons/plots/export/slides.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/pacing.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/content/unfolding.h"
#include "lessons/files/diskfile.h"

#include <QDir>
#include <QEasingCurve>

#include <cmath>
#include <set>

namespace plab {

namespace {

Run runAtStep(const Waiter &wait, Run run, std::int64_t step)
{
    return runAndWait(wait, [&](const CancelCheck &checkCancelled) {
        seekCancellably(run, {}, checkCancelled);
        seekCancellably(run, run.ahead(step), checkCancelled);
        return run;
    });
}

Snapshot atStep(const Waiter &wait, const Run &whole, View view, Pace pace, std::int64_t step)
{
    const Run run = runAtStep(wait, whole, step);
    const bool learns = run.setup().learns();
    view.row = learns ? view.row : step == 0 ? -1 : int((step - 1) % run.setup().data->rows());
    view.beat = learns ? 0 : beatsPerStep(run.setup(), pace) - 1;
    return waitForSnapshot(wait, run, view, pace);
}

QString captionOf(const Setup &setup, std::int64_t step)
{
    const std::int64_t epoch = (step - 1) / setup.stepsPerEpoch() + 1;
    const std::int64_t within = (step - 1) % setup.stepsPerEpoch() + 1;
    if (step == 0)
        return Tr::tr("Start");
    if (!setup.learns())
        return Tr::tr("Row %1").arg(within);
    if (setup.stepsPerEpoch() == 1)
        return Tr::tr("Epoch %1").arg(epoch);
    if (setup.rowsPerStep() == 1 && !setup.training.shuffle)
        return Tr::tr("Epoch %1, row %2").arg(epoch).arg(within);
    return Tr::tr("Epoch %1, step %2").arg(epoch).arg(within);
}

// A teacher's series shows the parts that are hidden until a task is answered. A student's
// assignment must keep them hidden.
Concealment concealmentInSeries(const Page &page, const Work &work)
{
    return page.isAssignment ? concealmentOf(page, work) : Concealment{page.hide, page.hideWeights};
}

Readout readoutFor(const Slide &slide, const Snapshot &snapshot, const NumberFormat &format)
{
    return {snapshot, format, slide.concealment, slide.notation};
}

} // namespace

std::vector<Slide> stepSlides(const Page &page, const Work &work, FigurePlan plan,
                              std::int64_t first, std::int64_t last, std::int64_t stride,
                              const Waiter &wait)
{
    requireMayMoveRun(page, work);
    if (last < first || (last - first + stride - 1) / stride >= kMostSlides)
        throw Error(
            Tr::tr("A range of steps must rise, and give no more than the limit of %1 pictures.")
                .arg(kMostSlides));
    const auto run = std::make_shared<const Run>(runAtStep(wait, runOf(page, work), last));
    Slide slide{.notation = notationOf(page, work), .concealment = concealmentInSeries(page, work)};
    const Snapshot end = atStep(wait, *run, work.view, page.pace, last);
    for (FigurePlan::Part &part : plan.parts) {
        if (!part.options.range.empty() || part.panel == Panel::Morph
            || !(rowOf(part.panel).traits & kRanged) || plan.comparison)
            continue;
        if (const std::optional<Box> box =
                FigureExport({{part}}, readoutFor(slide, end, {})).plottedBox(wait))
            part.options.range = {box->x.low, box->x.high, box->y.low, box->y.high};
    }
    slide.plan = std::move(plan);
    std::vector<Slide> slides;
    for (std::int64_t next = first; next < last + stride; next += stride) {
        const std::int64_t step = std::min(next, last);
        slide.name = QString::number(step).rightJustified(QString::number(last).size(), u'0');
        slide.caption = captionOf(run->start(), step);
        slide.snapshot = [run, view = work.view, pace = page.pace, step](const Waiter &wait) {
            return atStep(wait, *run, view, pace, step);
        };
        slides.push_back(slide);
    }
    return slides;
}

std::int64_t usualLastStep(const Page &page, const Run &run)
{
    const Setup &setup = run.setup();
    if (!setup.learns())
        return setup.data->rows();
    if (run.position() > Position{})
        return stepsTo(run.position(), setup);
    return stepsTo({page.epochs > 0                 ? page.epochs
                    : setup.training.goesRowByRow() ? 2
                                                    : 300},
                   setup);
}

std::int64_t usualStride(std::int64_t steps)
{
    constexpr std::int64_t kUsualFrames = 60;
    return std::max<std::int64_t>(1, (steps + kUsualFrames - 1) / kUsualFrames);
}

std::vector<Slide> lessonSlides(const Workbook &workbook)
{
    std::vector<Slide> slides;
    for (int index = 0; index < int(workbook.work.size()); ++index) {
        const Page &page = workbook.lesson.pages[index];
        const Work &work = workbook.work[index];
        if (page.variants.empty())
            continue;
        const auto snapshot = [page, work](const Waiter &wait) {
            return waitForSnapshot(wait, runOf(page, work), work.view, page.pace);
        };
        for (const Panel panel : panelsOf(page, runOf(page, work).setup(), work.view)) {
            const QString name =
                QString("%1-%2").arg(index + 1, 2, 10, QChar(u'0')).arg(keyword(panel));
            slides.push_back({name,
                              {},
                              {{{panel, page.optionsOf(panel)}}, comparisonOn(page, work)},
                              notationOf(page, work),
                              concealmentInSeries(page, work),
                              snapshot});
        }
    }
    if (slides.empty())
        throw Error(Tr::tr("This lesson has no figures."));
    return slides;
}

FigureExport gridOf(const std::vector<Slide> &slides, const NumberFormat &format,
                    const Waiter &wait)
{
    if (slides.size() > kMostInGrid)
        throw Error(Tr::tr("A grid can hold no more than %1 steps.").arg(kMostInGrid));
    std::vector<GridStep> steps;
    steps.reserve(slides.size());
    for (const Slide &slide : slides)
        steps.push_back({slide.caption, std::make_shared<const Snapshot>(slide.snapshot(wait))});
    return {makeGrid(slides.front().plan, steps),
            readoutFor(slides.front(), *steps.front().snapshot, format)};
}

FigureExport exportOf(const Slide &slide, const NumberFormat &format, ExportOptions &options)
{
    options.isOfSeries = true;
    // The narration says which step it is.
    if (!slide.caption.isEmpty()
        && !std::ranges::contains(slide.plan.parts, Panel::Narration, &FigurePlan::Part::panel))
        options.title = options.title.isEmpty()
                            ? slide.caption
                            : Tr::tr("%1: %2").arg(options.title, slide.caption);
    const auto snapshot = std::make_shared<const Snapshot>(slide.snapshot(options.wait));
    return {makeFigure(slide.plan), readoutFor(slide, *snapshot, format), snapshot};
}

SlideWriter::SlideWriter(std::vector<Slide> slides, QString path, ExportOptions options,
                         NumberFormat format, bool asGrid)
    : m_slides(std::move(slides)), m_path(std::move(path)), m_options(std::move(options)),
      m_format(std::move(format)), m_asGrid(asGrid && imageFormatOf(m_path) != ImageFormat::Gif)
{}

QString SlideWriter::pathOf(const Slide &slide) const
{
    const QFileInfo file(m_path);
    return file.dir().filePath(file.completeBaseName() + u'-' + slide.name + u'.' + file.suffix());
}

QStringList SlideWriter::paths() const
{
    if (m_asGrid || imageFormatOf(m_path) == ImageFormat::Pdf
        || imageFormatOf(m_path) == ImageFormat::Gif)
        return {m_path};
    QStringList all;
    for (const Slide &slide : m_slides)
        all << pathOf(slide);
    return all;
}

void SlideWriter::addToAnimation(int index)
{
    constexpr int kMotionFrames = 10;
    constexpr int kMotionFrameMs = 50;
    constexpr int kMostSlowSteps = 24;
    const auto frameOf = [this](int slide,
                                const std::function<void(FigureExport &, ExportOptions &)> &use) {
        ExportOptions options = m_options;
        FigureExport figure = exportOf(m_slides[slide], m_format, options);
        use(figure, options);
    };
    if (index == 0) {
        // The legend comes from the first steps, which differ most, and from an odd stride through
        // the
        // others, which does not keep meeting the same row.
        constexpr int kFirstSteps = 24;
        for (int slide = 0; slide < count(); slide += slide < kFirstSteps ? 1 : (count() / 32 | 1))
            frameOf(slide, [this](FigureExport &figure, ExportOptions &options) {
                figure.addToLegend(options);
                m_options.animationLegend = options.animationLegend;
            });
        // A table may grow from step to step, and every frame must hold the tallest.
        const std::set samples{0, count() / 4, count() / 2, count() - 1};
        double height = 0;
        for (const int slide : samples)
            frameOf(slide, [&](FigureExport &figure, const ExportOptions &options) {
                height = std::max(height, figure.canvasSize(options).height());
            });
        m_options.canvasHeight = height;
        m_options.transparent = false;
        std::vector<QImage> frames;
        for (const int slide : samples)
            frameOf(slide, [&](FigureExport &figure, const ExportOptions &options) {
                frames.push_back(figure.toImage(options));
            });
        runAndWait(m_options.wait, [&] { m_gif.emplace(frames); });
    }

    const int pause = m_pause > 0 ? m_pause : count() <= kMostSlowSteps ? 1500 : 120;
    frameOf(index, [&](FigureExport &figure, ExportOptions &options) {
        const int frames =
            figure.moves() && pause >= kMotionFrames * kMotionFrameMs ? kMotionFrames : 1;
        for (int frame = 1; frame <= frames; ++frame) {
            options.motion =
                QEasingCurve(QEasingCurve::InOutSine).valueForProgress(1.0 * frame / frames);
            const int shown = frame < frames         ? kMotionFrameMs
                              : index + 1 == count() ? pause + 1500
                                                     : pause;
            runAndWait(options.wait,
                       [&, image = figure.toImage(options)] { m_gif->add(image, shown); });
        }
    });
    if (index + 1 == count())
        writeFile(m_path, m_gif->finish());
}

void SlideWriter::write(int index)
{
    const ImageFormat format = imageFormatOf(m_path).value_or(ImageFormat::Png);
    if (format == ImageFormat::Gif)
        return addToAnimation(index);
    if (m_asGrid)
        return writeFile(m_path,
                         gridOf(m_slides, m_format, m_options.wait).toBytes(format, m_options));
    const Slide &slide = m_slides[index];
    ExportOptions options = m_options;
    FigureExport figure = exportOf(slide, m_format, options);
    if (format != ImageFormat::Pdf)
        return writeFile(pathOf(slide), figure.toBytes(format, options));
    figure.addTo(m_pdf, options);
    if (index + 1 == count())
        writeFile(m_path, m_pdf.finish());
}

} // namespace plab
