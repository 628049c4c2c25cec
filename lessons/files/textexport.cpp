#include "lessons/files/textexport.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/content/unfolding.h"
#include "lessons/files/csvexport.h"
#include "lessons/files/numpyexport.h"

namespace plab {

namespace {

bool needsTraining(TextExport kind)
{
    return kind == TextExport::History || kind == TextExport::Trace;
}

} // namespace

EnumRow rowOf(TextExport kind)
{
    switch (kind) {
    case TextExport::Weights: return {"weights.csv", Tr::tr("&Weights as CSV…")};
    case TextExport::Data: return {"data.csv", Tr::tr("&Data as CSV…")};
    case TextExport::History: return {"history.csv", Tr::tr("Training &History as CSV…")};
    case TextExport::Trace: return {"trace.csv", Tr::tr("&Trace of the Updates as CSV…")};
    case TextExport::Numpy: return {"network.py", Tr::tr("Network as a &NumPy Function…")};
    }
    return {};
}

std::optional<TextExport> csvOf(Panel panel)
{
    const std::map<Panel, TextExport> kinds{{Panel::Weights, TextExport::Weights},
                                            {Panel::TruthTable, TextExport::Data},
                                            {Panel::Curve, TextExport::History},
                                            {Panel::Trace, TextExport::Trace}};
    return kinds.contains(panel) ? std::optional(kinds.at(panel)) : std::nullopt;
}

bool canExport(TextExport kind, const Setup &setup)
{
    return kind == TextExport::Data
           || (needsTraining(kind) ? setup.learns() : !setup.network.isEmpty());
}

void requireMayExport(TextExport kind, const Page &page, const Work &work)
{
    const Concealment hidden = concealmentOf(page, work);
    const bool areWeightsOnShow =
        !hidden.hides(Part::Weights) && hidden.weights.empty()
        && contains(panelsOf(page, runOf(page, work).setup(), work.view), Panel::Weights);
    if (kind != TextExport::Data && !(kind == TextExport::Weights && areWeightsOnShow))
        requireNoSecrets(page, work);
}

QByteArray exportedText(TextExport kind, const Run &run, const Notation &notation, DecimalMark mark)
{
    if (!canExport(kind, run.setup()))
        throw Error(needsTraining(kind) ? Tr::tr("This page has no training.")
                                        : Tr::tr("This page has no network."));
    switch (kind) {
    case TextExport::Weights: return weightsCsv(run.setup(), notation, mark);
    case TextExport::Data: return dataCsv(run.setup(), mark);
    case TextExport::History: return historyCsv(run, mark);
    case TextExport::Trace: return traceCsv(run, notation, mark);
    case TextExport::Numpy: break;
    }
    return numpyModule(run.setup(), notation);
}

} // namespace plab
