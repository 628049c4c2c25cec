#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/bounds.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/pacing.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/content/unfolding.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/textexport.h"
#include "lessons/plots/export/figureexport.h"
#include "lessons/plots/export/slides.h"
#include "lessons/plots/export/tabletext.h"

namespace plab::cli {

namespace {

ExportOptions optionsOf(const Arguments &args)
{
    ExportOptions options;
    options.width =
        double(args.number("width", ExportOptions::kNarrowestPixels, ExportOptions::kWidestPixels)
                   .value_or(qint64(options.width)));
    if (const std::optional<qint64> millimetres = args.number("millimetres", 30, 800)) {
        if (args.has("width"))
            throw UsageError(Tr::tr("Give --width or --millimetres, not both."));
        options.width = double(*millimetres);
        options.unit = ExportOptions::Unit::Millimetres;
    }
    options.fontPoints =
        double(args.number("font-size", 5, 36).value_or(qint64(options.fontPoints)));
    options.transparent = args.has("transparent");
    options.greyscale = args.has("greyscale");
    options.serif = args.has("serif");
    for (const QString &word : args.text("hide").split(u',', Qt::SkipEmptyParts))
        options.hidden.push_back(Part(indexAmong(keywordsOf<Part>(), "hide", word)));
    options.title = args.text("title");
    options.axisTitles = {args.text("x-label"), args.text("y-label")};
    return options;
}

std::optional<TextExport> textExportOf(const Arguments &args)
{
    const QString path = args.text("output").toLower();
    if (!path.endsWith(".csv"))
        return path.endsWith(".py") ? std::optional(TextExport::Numpy) : std::nullopt;
    args.choice("panel", {"weights", "truth-table", "curve", "trace"});
    return csvOf(fromKeyword<Panel>(args.text("panel")).value_or(Panel::Weights));
}

std::vector<Panel> panelsNamedIn(const Arguments &args)
{
    std::vector<Panel> panels;
    for (const QString &word : args.text("panel").split(u',', Qt::SkipEmptyParts))
        panels.push_back(Panel(indexAmong(keywordsOf<Panel>(), "panel", word.trimmed())));
    return panels;
}

FigurePlan planFor(const Arguments &args, const Selection &selection, const Snapshot &snapshot,
                   const Work &work)
{
    const Page &page = selection.page();
    std::vector<Panel> panels = panelsNamedIn(args);
    if (const std::vector<Panel> shown = panelsOf(page, snapshot.setup(), snapshot.view());
        panels.empty())
        panels = {shown.empty() ? Panel::TruthTable : shown.front()};
    FigurePlan plan{.comparison = args.has("variant") ? std::nullopt : comparisonOn(page, work)};
    for (const Panel panel : panels) {
        if (!suits(panel, snapshot.setup()))
            throw selection.error(whyUnsuited(panel, &snapshot.setup()));
        selection.onPage([&] { requireMayShow(page, work, panel); });
        plan.parts.push_back({panel, page.optionsOf(panel)});
    }
    if (args.has("range"))
        plan.parts.front().options.range = parseRange(args.text("range"));
    return plan;
}

// Moves the run as far as the arguments say. With fixed weights, it moves to a later row instead.
Snapshot snapshotFor(const Arguments &args, Selection &selection)
{
    Run run = selectRun(args, selection);
    View view = selection.work().view;
    const Pace pace = selection.page().pace;
    const Position before = run.position();
    const qint64 steps = args.number("steps", 0, bounds::kEpochs).value_or(0);
    if (steps > 0 || (run.setup().learns() && afterEpochs(args, run) != before))
        selection.onPage([&] { requireMayMoveRun(selection.page(), selection.work()); });
    run.seek(afterEpochs(args, run));
    if (steps > 0 && run.setup().learns()) {
        run.seek(run.ahead(steps));
    } else if (steps > 0) {
        view.row = int((view.row + steps) % run.setup().data->rows());
        view.beat = beatsPerStep(run.setup(), pace) - 1;
    }
    if (run.position() != before)
        view.beat = 0;
    // Whoever asks for a later moment wants to see the result, so it is no longer hidden.
    if ((steps > 0 || run.position() != before) && !selection.page().isAssignment)
        selection.workbook.lesson.pages[selection.pageIndex].hideUntilAnswered.clear();
    return {std::move(run), view, pace};
}

} // namespace

void exportPanel()
{
    const Arguments args(
        "export",
        Tr::tr("Writes a page’s panels as a picture, an animation or a table, or its network as "
               "Python."),
        "SOURCE",
        {pageOption(),
         variantOption(),
         epochsOption(),
         {"steps", Tr::tr("Then go on by this many rows or batches."), "N"},
         {"panel", Tr::tr("The panel, or several with commas; by default the page’s first."),
          "NAME"},
         {"width", Tr::tr("The width in pixels; by default 1600."), "PIXELS"},
         {"millimetres", Tr::tr("The width on paper, in place of --width."), "N"},
         {"font-size", Tr::tr("In points; by default 11."), "N"},
         {"decimals", Tr::tr("Decimals shown; by default 3."), "N"},
         {"transparent", Tr::tr("Leave the ground transparent.")},
         {"greyscale", Tr::tr("Use no colour.")},
         {"serif", Tr::tr("Use a serif face, as a book does.")},
         {"title", Tr::tr("A title above the figure."), "TEXT"},
         {"x-label", Tr::tr("The horizontal axis’s name."), "TEXT"},
         {"y-label", Tr::tr("The vertical axis’s name."), "TEXT"},
         {"range", Tr::tr("The axes’ ranges."), "LEFT,RIGHT,BOTTOM,TOP"},
         {"to-step", Tr::tr("Write each step from --from-step up to this one."), "N"},
         {"from-step", Tr::tr("Counted from the run’s start; by default 0."), "N"},
         {"every", Tr::tr("Take only every so many steps."), "N"},
         {"pause", Tr::tr("How long a GIF rests on each step."), "MILLISECONDS"},
         {"grid", Tr::tr("Put the steps into one figure.")},
         {"all", Tr::tr("Write every figure of the lesson.")},
         decimalOption(),
         {"hide", Tr::tr("What to hide, such as lines,legend,row-numbers."), "PARTS"},
         {{"o", "output"}, Tr::tr("The file to write."), "FILE"}});
    const QString path = args.text("output");
    const std::optional<ImageFormat> format = imageFormatOf(path);
    const std::optional<TextExport> text = textExportOf(args);
    const bool isLatex = path.endsWith(".tex");
    const bool isMarkup = isLatex || path.endsWith(".md");
    const bool isAnimation = format == ImageFormat::Gif;
    if (isAnimation && (args.has("all") || args.has("grid")))
        throw UsageError(
            Tr::tr("A GIF shows a range of steps, so it takes neither --all nor --grid."));
    if ((args.has("all") || args.has("to-step") || isAnimation)
            ? !format
            : args.has("grid") || args.has("from-step") || args.has("every"))
        throw UsageError(
            Tr::tr("A series needs --all or --to-step, and a .png, .svg or .pdf file."));
    if (!format && !text && !isMarkup)
        throw UsageError(Tr::tr("export needs -o with a .png, .svg, .pdf, .gif, .csv, .py, .tex or "
                                ".md file, not %1.")
                             .arg(quoted(path)));
    const ExportOptions options = optionsOf(args);
    const DecimalMark mark = decimalMarkOf(args);
    const NumberFormat numbers{int(args.number("decimals", 1, NumberFormat::kMostDecimals)
                                       .value_or(NumberFormat::kDefaultDecimals))};
    panelsNamedIn(args);
    const std::optional<qint64> pause = args.number("pause", 20, 60'000);

    Selection selection = select(
        args, text == TextExport::Numpy ? hasNetwork
                                        : [](const Page &page) { return !page.variants.empty(); });
    selection.workbook = course::recognised(std::move(selection.workbook));
    requireNotAnInput(path, args.operands());
    const auto writeSlides = [&](std::vector<Slide> slides, bool asGrid) {
        SlideWriter writer(std::move(slides), path, options, numbers, asGrid);
        writer.setPause(int(pause.value_or(0)));
        for (const QString &each : writer.paths())
            requireNotAnInput(each, args.operands());
        for (int index = 0; index < writer.count(); ++index)
            writer.write(index);
    };
    if (args.has("all"))
        return writeSlides(lessonSlides(selection.workbook), false);
    const Snapshot snapshot = snapshotFor(args, selection);
    const Page &page = selection.page();
    const Work &work = selection.work();
    if (text && !canExport(*text, snapshot.setup()))
        throw selection.error(Tr::tr("This page has no network, or no training, to write."));
    if (text) {
        selection.onPage([&] { requireMayExport(*text, page, work); });
        return writeFile(path, exportedText(*text, snapshot.run(), notationOf(page, work), mark));
    }
    const FigurePlan plan = planFor(args, selection, snapshot, work);
    if (const std::optional<qint64> given = args.number("to-step", 0, bounds::kEpochs);
        given || isAnimation) {
        const qint64 last = given.value_or(usualLastStep(page, snapshot.run()));
        const qint64 first = args.number("from-step", 0, last).value_or(0);
        const qint64 stride = args.number("every", 1, bounds::kEpochs)
                                  .value_or(given ? 1 : usualStride(last - first));
        return writeSlides(stepSlides(page, work, plan, first, last, stride), args.has("grid"));
    }
    Readout readout{snapshot, numbers, concealmentOf(page, work), notationOf(page, work)};
    if (!isMarkup)
        return writeFile(path, FigureExport(plan, readout).toBytes(*format, options));
    const std::unique_ptr<Figure> figure = makeFigure({plan.parts});
    const auto *table = dynamic_cast<const TableFigure *>(figure.get());
    if (!table)
        throw UsageError(
            Tr::tr("LaTeX and Markdown need a --panel that is a table, such as weights."));
    readout.concealment.parts.append_range(options.hidden);
    writeFile(
        path,
        tableText(*table, readout, isLatex ? TableMarkup::Latex : TableMarkup::Markdown).toUtf8());
}

} // namespace plab::cli
