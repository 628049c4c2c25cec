#include "textexport.h"

#include "error.h"
#include "sandbox/numpyexport.h"
#include "table/csvexport.h"
#include "tr.h"

namespace plab {

bool canExport(TextExport kind, const Setup &setup)
{
    return kind == TextExport::Data
           || (kind == TextExport::History ? setup.learns() : !setup.network.isEmpty());
}

QByteArray exportedText(TextExport kind, const Run &run)
{
    if (!canExport(kind, run.setup()))
        throw Error(kind == TextExport::History ? Tr::tr("This page has no training.")
                                                : Tr::tr("This page has no network."));
    switch (kind) {
    case TextExport::Weights:
        return weightsCsv(run.setup());
    case TextExport::Data:
        return dataCsv(run.setup());
    case TextExport::History:
        return historyCsv(run);
    case TextExport::Numpy:
        break;
    }
    return numpyModule(run.setup());
}

} // namespace plab
