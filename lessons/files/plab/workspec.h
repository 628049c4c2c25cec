#pragma once

// Converts between a page's Work and the table [page.work] of a file.

#include "lessons/files/plab/setupspec.h"

namespace plab {

// Throws InvalidKey.
Work buildWork(const spec::Work &spec, const Page &page, SetupBuilder &builder,
               const QString &path);
// Nothing if there is nothing to keep.
std::optional<spec::Work> toSpec(const Work &work, const Page &page);

} // namespace plab
