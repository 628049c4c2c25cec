#include "commands.h"

#include "bounds.h"
#include "call.h"
#include "figureexport.h"
#include "file/diskfile.h"
#include "keywords.h"
#include "pacing.h"
#include "panelcatalog.h"
#include "tr.h"

namespace plab::cli {

namespace {

template <typename Enum>
Enum requireKeyword(const QString &option, const QString &word)
{
    const std::optional<Enum> value = fromKeyword<Enum>(word);
    if (!value)
        throw UsageError(Tr::tr("--%1 needs one of %2, not %3.").arg(option, keywordsOf(Enum()).join(", "), quoted(word)));
    return *value;
}

ExportOptions optionsOf(const Call &call)
{
    ExportOptions options;
    options.width = double(call.number("width", ExportOptions::kNarrowestPixels, ExportOptions::kWidestPixels).value_or(qint64(options.width)));
    if (const std::optional<qint64> millimetres = call.number("millimetres", 30, 800)) {
        if (call.has("width"))
            throw UsageError(Tr::tr("Give --width or --millimetres, not both."));
        options.width = double(*millimetres);
        options.unit = ExportOptions::Unit::Millimetres;
    }
    options.fontPoints = double(call.number("font-size", 5, 36).value_or(qint64(options.fontPoints)));
    options.transparent = call.has("transparent");
    options.greyscale = call.has("greyscale");
    for (const QString &word : call.text("hide").split(u',', Qt::SkipEmptyParts))
        options.hidden.push_back(requireKeyword<Part>("hide", word));
    return options;
}

// Moves the run, or for fixed weights the row on show, as far as the call says.
Snapshot snapshotFor(const Call &call, Selection &selection)
{
    Run run = selectRun(call, selection);
    View view = selection.work().view;
    const Pace pace = selection.page().pace;
    const Position before = run.position();
    const qint64 steps = call.number("steps", 0, bounds::kEpochs).value_or(0);
    run.seek(afterEpochs(call, run));
    if (steps > 0 && run.setup().learns()) {
        run.seek(run.ahead(steps));
    } else if (steps > 0) {
        view.row = int((view.row + steps) % run.setup().data->rows());
        view.beat = beatsPerStep(run.setup(), pace) - 1;
    }
    if (run.position() != before)
        view.beat = 0;
    // To ask for a later moment is to ask for the result.
    if (steps > 0 || run.position() != before)
        selection.work().answer.solved = true;
    return {std::move(run), view, pace};
}

} // namespace

void exportPanel()
{
    const Call call("export", Tr::tr("Writes one panel of a page as PNG, SVG or PDF."), "SOURCE",
                    {pageOption(), variantOption(), epochsOption(),
                     {"steps", Tr::tr("Then go on by this many rows or batches."), "N"},
                     {"panel", Tr::tr("The panel; by default the page’s first."), "NAME"},
                     {"width", Tr::tr("The width in pixels; by default 1600."), "PIXELS"},
                     {"millimetres", Tr::tr("The width on paper, in place of --width."), "N"},
                     {"font-size", Tr::tr("In points; by default 11."), "N"},
                     {"decimals", Tr::tr("Decimals shown; by default 3."), "N"},
                     {"transparent", Tr::tr("Leave the ground transparent.")},
                     {"greyscale", Tr::tr("Use no colour.")},
                     {"hide", Tr::tr("What to hide, such as lines,shading."), "PARTS"},
                     {{"o", "output"}, Tr::tr("The file to write."), "FILE"}});
    const QString path = call.text("output");
    const std::optional<ImageFormat> format = imageFormatOf(path);
    if (!format)
        throw UsageError(Tr::tr("export needs -o with a .png, .svg or .pdf file, not %1.").arg(quoted(path)));
    const ExportOptions options = optionsOf(call);
    const NumberFormat numbers{int(call.number("decimals", 1, NumberFormat::kMostDecimals).value_or(NumberFormat::kDefaultDecimals))};
    const Panel named = requireKeyword<Panel>("panel", call.has("panel") ? call.text("panel") : "truth-table");

    Selection selection = select(call, [](const Page &page) { return !page.variants.empty(); });
    const Snapshot snapshot = snapshotFor(call, selection);
    const Page &page = selection.page();
    const std::vector<Panel> shown = panelsOf(page, snapshot.setup());
    const Panel panel = call.has("panel") || shown.empty() ? named : shown.front();
    if (const PanelInfo info = panelInfo(panel); !info.appliesTo(snapshot.setup()))
        throw selection.error(Tr::tr("The panel %1 needs %2.").arg(quoted(keyword(panel)), info.needs));
    FigureExport figure(panel, page.optionsOf(panel), {snapshot, numbers, concealmentOf(page, selection.work())});
    writeFile(path, figure.toBytes(*format, options));
}

} // namespace plab::cli
