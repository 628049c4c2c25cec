#include "lessons/plots/export/slides.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/pacing.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/files/diskfile.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/figures/makefigure.h"

#include <QDir>

#include <cmath>

namespace plab {

namespace {

// Several slides side by side in one figure.
class GridFigure : public Figure
{
public:
    explicit GridFigure(const std::vector<Slide> &slides)
        : Figure({}), m_slides(slides),
          m_figure(makeFigure(slides.front().panel, slides.front().options))
    {}

    int columns() const
    {
        return m_slides.size() == 8 ? 4 : int(std::ceil(std::sqrt(m_slides.size())));
    }

    double heightFor(double width, const Scene &scene) const override
    {
        return std::ceil(double(m_slides.size()) / columns()) * tileSize(width, scene).height();
    }

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override
    {
        const QSizeF size = tileSize(rect.width(), scene);
        const double line = scene.style.lineHeight();
        for (int index = 0; index < int(m_slides.size()); ++index) {
            const int row = index / columns();
            const QRectF tile(rect.topLeft()
                                  + QPointF(index % columns() * size.width(), row * size.height()),
                              size);
            const Snapshot snapshot = m_slides[index].snapshot(scene.delivery.wait);
            Scene own{{snapshot, scene.format, scene.concealment, scene.notation}, scene.style};
            own.pixelsPerUnit = scene.pixelsPerUnit;
            own.axisTitles = scene.axisTitles;
            own.delivery = scene.delivery;
            drawText(painter, {tile.left(), tile.top(), tile.width(), line}, Qt::AlignHCenter,
                     m_slides[index].caption, scene.style.scaledFont(1, true), scene.style.ink);
            m_figure->paint(painter, tile.adjusted(kGap, line, -kGap, -2 * kGap), own);
        }
    }

private:
    static constexpr double kGap = 7;

    QSizeF tileSize(double width, const Scene &scene) const
    {
        const double side = width / columns();
        return {side,
                m_figure->heightFor(side - 2 * kGap, scene) + scene.style.lineHeight() + 2 * kGap};
    }

    const std::vector<Slide> &m_slides;
    std::unique_ptr<Figure> m_figure;
};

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

std::vector<Slide> stepSlides(const Page &page, const Work &work, Panel panel,
                              const PanelOptions &options, std::int64_t first, std::int64_t last,
                              std::int64_t stride, const Waiter &wait)
{
    requireMayMoveRun(page, work);
    if (last < first || (last - first + stride - 1) / stride >= kMostSlides)
        throw Error(
            Tr::tr("A range of steps must rise, and give no more than the limit of %1 pictures.")
                .arg(kMostSlides));
    const auto run = std::make_shared<const Run>(runAtStep(wait, runOf(page, work), last));
    Slide slide{.panel = panel,
                .options = options,
                .notation = notationOf(page, work),
                .concealment = concealmentInSeries(page, work)};
    if (options.range.empty()) {
        const Snapshot end = atStep(wait, *run, work.view, page.pace, last);
        if (const std::optional<Box> box =
                FigureExport(panel, options, readoutFor(slide, end, {})).plottedBox(wait);
            box && panel != Panel::Morph)
            slide.options.range = {box->x.low, box->x.high, box->y.low, box->y.high};
    }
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
                              panel,
                              page.optionsOf(panel),
                              notationOf(page, work),
                              concealmentInSeries(page, work),
                              snapshot});
        }
    }
    if (slides.empty())
        throw Error(Tr::tr("This lesson has no figures."));
    return slides;
}

SlideWriter::SlideWriter(std::vector<Slide> slides, QString path, ExportOptions options,
                         NumberFormat format, bool asGrid)
    : m_slides(std::move(slides)), m_path(std::move(path)), m_options(std::move(options)),
      m_format(std::move(format)), m_asGrid(asGrid)
{}

QString SlideWriter::pathOf(const Slide &slide) const
{
    const QFileInfo file(m_path);
    return file.dir().filePath(file.completeBaseName() + u'-' + slide.name + u'.' + file.suffix());
}

QStringList SlideWriter::paths() const
{
    if (m_asGrid || imageFormatOf(m_path) == ImageFormat::Pdf)
        return {m_path};
    QStringList all;
    for (const Slide &slide : m_slides)
        all << pathOf(slide);
    return all;
}

void SlideWriter::writeGrid()
{
    if (m_slides.size() > kMostInGrid)
        throw Error(Tr::tr("A grid can hold no more than %1 steps.").arg(kMostInGrid));
    auto grid = std::make_unique<GridFigure>(m_slides);
    ExportOptions options = m_options;
    // Smaller type leaves each tile enough room for its labels.
    options.fontPoints /= std::max(1.0, 0.6 * grid->columns());
    const Snapshot first = m_slides.front().snapshot(m_options.wait);
    writeFile(m_path, FigureExport(std::move(grid), readoutFor(m_slides.front(), first, m_format))
                          .toBytes(imageFormatOf(m_path).value_or(ImageFormat::Png), options));
}

void SlideWriter::write(int index)
{
    if (m_asGrid)
        return writeGrid();
    const Slide &slide = m_slides[index];
    const Snapshot snapshot = slide.snapshot(m_options.wait);
    FigureExport figure(slide.panel, slide.options, readoutFor(slide, snapshot, m_format));
    ExportOptions options = m_options;
    if (!slide.caption.isEmpty())
        options.title = options.title.isEmpty()
                            ? slide.caption
                            : Tr::tr("%1: %2").arg(options.title, slide.caption);
    const ImageFormat format = imageFormatOf(m_path).value_or(ImageFormat::Png);
    if (format != ImageFormat::Pdf)
        return writeFile(pathOf(slide), figure.toBytes(format, options));
    figure.addTo(m_pdf, options);
    if (index + 1 == count())
        writeFile(m_path, m_pdf.finish());
}

} // namespace plab
