#pragma once

#include "lessons/content/work.h"

#include <span>

namespace plab::fuzzing {

// Each fuzzer defines this. An Error is a refusal, and so no fault.
void read(const QByteArray &bytes);

void require(bool condition, const char *promise);
void requireFinite(std::span<const double> numbers);
// Every page can be shown and checked, and the whole saves and reopens unchanged.
void requireUsable(const Workbook &workbook);

} // namespace plab::fuzzing
