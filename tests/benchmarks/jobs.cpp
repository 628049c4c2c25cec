// Whole jobs at growing sizes, up to the limit on rows.
#include "core/data/presets.h"
#include "core/geometry/separability.h"
#include "core/network/reshape.h"
#include "lessons/content/setupedits.h"
#include "lessons/files/course.h"
#include "lessons/files/csvexport.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/tables/table.h"
#include "lessons/files/textexport.h"
#include "lessons/plots/export/figureexport.h"
#include "lessons/print/feedback.h"
#include "lessons/print/worksheet.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"

#include <benchmark/benchmark.h>

using namespace plab;
using namespace plab::testing;

namespace {

// Stored as rows, as an imported table is.
Workbook withPoints(std::int64_t count)
{
    Workbook workbook = course::sandbox();
    Setup &setup = workbook.lesson.pages[0].variants[0].setup;
    setup = withRows(setup, drawPreset({Preset::Moons, int(count), 10}, Coding::ZeroOne).training);
    return workbook;
}

Setup setupWithPoints(std::int64_t count)
{
    return withPoints(count).lesson.pages[0].variants[0].setup;
}

void repeat(benchmark::State &state, const std::function<void()> &job)
{
    for ([[maybe_unused]] auto turn : state)
        job();
}

void importTable(benchmark::State &state)
{
    repeat(state, [csv = dataCsv(setupWithPoints(state.range()), DecimalMark::Point)] {
        Table(csv, {}).read({});
    });
}

void separate(benchmark::State &state)
{
    repeat(state,
           [setup = setupWithPoints(state.range())] { separability(setup.data->training()); });
}

void save(benchmark::State &state)
{
    const Program folder;
    repeat(state, [&folder, workbook = withPoints(state.range())] {
        saveWorkbook(workbook, folder.path("saved.plab"));
    });
}

void reopen(benchmark::State &state)
{
    repeat(state, [text = workbookText(withPoints(state.range()))] { parseWorkbook(text, {}); });
}

void exportPlane(benchmark::State &state, ImageFormat format)
{
    const Snapshot snapshot(Run(setupWithPoints(state.range())), {}, Pace::Update);
    repeat(state, [&] { FigureExport({{{Panel::InputPlane}}}, {snapshot}).toBytes(format, {}); });
}

void exportText(benchmark::State &state)
{
    repeat(state, [run = Run(setupWithPoints(state.range()))] {
        exportedText(TextExport::Data, run, {});
    });
}

void exportFunction(benchmark::State &state)
{
    Setup setup = setupWithPoints(200);
    std::vector<Layer> layers(9, {int(state.range()), Activation::Tanh});
    layers.emplace_back();
    setup.network = withDrawnWeights(Network(2, layers), 1);
    repeat(state, [run = Run(setup)] { exportedText(TextExport::Numpy, run, {}); });
}

void worksheet(benchmark::State &state)
{
    Lesson lesson = frozenLesson("two-layer").lesson;
    lesson.pages.resize(state.range(), lesson.pages[1]);
    repeat(state, [&lesson] { worksheetPdf(lesson, {wholeLesson(lesson)}); });
}

// From Moodle's zip to the filled gradebook, and with the feedback if that is asked for.
void mark(benchmark::State &state, bool hasFeedback)
{
    const Program folder;
    const Lesson key = classHomework().lesson;
    const QString zip = folder.write("class.zip", moodleClassZip(key, int(state.range())));
    QStringList names;
    for (int student = 0; student < state.range(); ++student)
        names << madeUpName(student);
    repeat(state, [&, gradebook = moodleWorksheet(names)] {
        const MarkSheet sheet(key, markHandIns(key, filesAmong({zip}, {})),
                              Gradebook(gradebook, {}), {});
        filledGradebook(sheet, "Grade");
        if (hasFeedback)
            folder.write("feedback.zip",
                         feedbackZip(sheet, feedbackPlan(sheet), QPageSize::A4, {}));
    });
}

void classSizes(benchmark::internal::Benchmark *job)
{
    job->Arg(30)->Arg(300)->Arg(3000)->Iterations(1)->UseRealTime();
}

void sizes(benchmark::internal::Benchmark *job)
{
    job->Arg(2000)->Arg(20'000)->Arg(199'000)->Iterations(1)->UseRealTime();
}

BENCHMARK(importTable)->Apply(sizes);
BENCHMARK(separate)->Apply(sizes);
BENCHMARK(save)->Apply(sizes);
BENCHMARK(reopen)->Apply(sizes);
BENCHMARK_CAPTURE(exportPlane, png, ImageFormat::Png)->Apply(sizes);
BENCHMARK_CAPTURE(exportPlane, svg, ImageFormat::Svg)->Apply(sizes);
BENCHMARK_CAPTURE(exportPlane, pdf, ImageFormat::Pdf)->Apply(sizes);
BENCHMARK(exportText)->Apply(sizes);
BENCHMARK(exportFunction)->Arg(25)->Arg(80)->Arg(256)->Iterations(1);
BENCHMARK(worksheet)->Arg(8)->Arg(80)->Arg(500)->Iterations(1)->UseRealTime();
BENCHMARK_CAPTURE(mark, grades, false)->Apply(classSizes);
BENCHMARK_CAPTURE(mark, feedback, true)->Apply(classSizes);

} // namespace
