#include "tests/fuzz/fuzzer.h"

#include "lessons/base/error.h"
#include "lessons/explain/snapshot.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/taskcheck.h"

#include <cmath>

namespace plab::fuzzing {

namespace {

void requireShowable(const Page &page, Work work)
{
    for (const PageTask task : tasksOf(page))
        checkTask(task, work);
    for (work.variant = 0; work.variant < int(page.variants.size()); ++work.variant) {
        const Snapshot snapshot(runOf(page, work), work.view, page.pace);
        requireFinite(snapshot.network().weights());
    }
}

} // namespace

void require(bool condition, const char *promise)
{
    if (!condition)
        qFatal("Broken: %s", promise);
}

void requireFinite(std::span<const double> numbers)
{
    require(std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }),
            "numbers are finite");
}

void requireUsable(const Workbook &workbook)
{
    try {
        for (std::size_t page = 0; page < workbook.work.size(); ++page)
            requireShowable(workbook.lesson.pages[page], workbook.work[page]);
        const QByteArray saved = workbookText(workbook);
        require(workbookText(parseWorkbook(saved, "saved.plab")) == saved, "a save reopens alike");
    } catch (const Error &error) {
        require(false, error.what());
    }
}

} // namespace plab::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    try {
        plab::fuzzing::read(QByteArray(data, qsizetype(size)));
    } catch (const plab::Error &error) {
        plab::fuzzing::require(!error.message().isEmpty(), "a refusal says why");
    }
    return 0;
}
