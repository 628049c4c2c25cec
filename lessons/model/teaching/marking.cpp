#include "marking.h"

#include "assignment.h"
#include "error.h"
#include "file/lessonfile.h"
#include "panelcatalog.h"
#include "table/csvexport.h"
#include "taskcheck.h"
#include "tr.h"
#include "workers.h"

#include <QDirIterator>
#include <QtConcurrentMap>

namespace plab {

namespace {

bool keepsShape(const Page &page, const Setup &given, const Network &theirs)
{
    std::vector<Layer> layers = given.network.layers();
    if (theirs.inputs() != given.network.inputs() || theirs.depth() != given.network.depth())
        return false;
    if (std::ranges::count(controlsOf(page, given), Control::Neurons) > 0)
        layers.front().neurons = theirs.layer(0).neurons;
    return std::ranges::equal(layers, theirs.layers(), [](const Layer &a, const Layer &b) {
        return a.neurons == b.neurons && a.activation == b.activation && a.atZero == b.atZero;
    });
}

bool keepsLocks(const Page &page, const Setup &given, const Run &run)
{
    return std::ranges::all_of(page.lockWeights, [&](WeightId id) {
        // Training may move a locked weight; the student may not start it elsewhere.
        const bool isTrained =
            given.network.layer(id.neuron.layer).learns(id.input)
            && (given.training.rule == Rule::Backprop
                || (given.learns() && id.neuron.layer == given.network.depth() - 1));
        const Network &network = isTrained ? run.start().network : run.setup().network;
        return network.contains(id) && network[id] == given.network[id];
    });
}

// Empty if the hand-in left alone what it had to.
QString tampering(const Page &page, const Setup &given, const Run &run)
{
    const Dataset::Source &theirs = run.setup().data->source();
    const Dataset::Source &ours = given.data->source();
    const bool keepsTargets = theirs.training.targets == ours.training.targets
                              || page.optionsOf(Panel::Fit).draw
                              || std::ranges::count(page.panels, Panel::Gallery) > 0;
    if (theirs.training.inputs != ours.training.inputs || !keepsTargets
        || theirs.training.targets.columns() != ours.training.targets.columns()
        || theirs.test != ours.test || theirs.features != ours.features
        || theirs.standardise != ours.standardise)
        return Tr::tr("the data was changed");
    if (!keepsShape(page, given, run.setup().network))
        return Tr::tr("the network’s shape or activations were changed");
    return keepsLocks(page, given, run) ? QString() : Tr::tr("a locked weight was changed");
}

// Throws Error to say why the task earns nothing.
bool isSolved(Page page, const Page &theirs, const Work &theirWork)
{
    Work work{.variant = theirWork.variant, .answer = theirWork.answer};
    work.answer.submitted = true;
    page.task->maxEpochs.reset();
    if (!page.variants.empty()) {
        if (theirs.variants.size() != page.variants.size())
            throw Error(Tr::tr("the data was changed"));
        const Run run = runOf(theirs, theirWork);
        Setup judged = page.variants[work.variant].setup;
        const QString fault = tampering(page, judged, run);
        if (!fault.isEmpty())
            throw Error(fault);
        if (!page.task->needsAnswer()) {
            judged.network = run.setup().network;
            judged.data = page.optionsOf(Panel::Fit).draw ? run.setup().data : judged.data;
            work.setRun(Run(judged));
        }
    }
    return checkTask(page, work).status == Outcome::Status::Solved;
}

QStringList filesAmong(const QStringList &paths, const QString &teachersPath)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList found;
        for (QDirIterator entries(path, {"*.plab"}, QDir::Files, QDirIterator::Subdirectories);
             entries.hasNext();) {
            if (const QString file = entries.next(); QFileInfo(file) != QFileInfo(teachersPath))
                found << file;
        }
        found.sort();
        files += found;
    }
    return files;
}

void flagSharedNames(std::vector<MarkedHandIn> &rows)
{
    QHash<QString, int> counts;
    for (const MarkedHandIn &row : rows)
        ++counts[studentKey(row.student)];
    for (MarkedHandIn &row : rows) {
        if (row.score && studentKey(row.student).isEmpty())
            row.notes << Tr::tr("No name.");
        else if (row.score && counts[studentKey(row.student)] > 1)
            row.notes << Tr::tr("Duplicate name.");
    }
}

} // namespace

MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn)
{
    MarkedHandIn marked{.student = handIn.lesson.student, .score = 0};
    const std::vector<Page> &pages = handIn.lesson.pages;
    for (const Page &page : teachers.pages) {
        if (!page.task)
            continue;
        const bool isWritten = page.task->kind == Task::Kind::Written;
        Mark &mark = marked.marks.emplace_back(Mark{isWritten ? std::nullopt : std::optional(0.0)});
        try {
            const auto theirs = std::ranges::find(pages, page.id, &Page::id);
            if (theirs == pages.end())
                throw Error(Tr::tr("the page is missing"));
            const Work &work = handIn.work[theirs - pages.begin()];
            if (isWritten)
                mark.text = work.answer.entries.empty() ? QString() : work.answer.entries.front();
            else if (isSolved(personalised(page, marked.student), *theirs, work))
                mark.points = page.task->points;
        } catch (const Error &error) {
            marked.notes << Tr::tr("%1: %2.").arg(page.id, error.message());
        }
        *marked.score += mark.points.value_or(0);
    }
    return marked;
}

MarkSheet markHandIns(const Lesson &teachers, const QString &teachersPath, const QStringList &paths)
{
    MarkSheet sheet;
    for (const Page &page : teachers.pages) {
        if (!page.task)
            continue;
        if (page.task->recorded) {
            throw Error(Tr::tr("%1 is the students’ copy, which has no answer key. Mark against "
                               "your own file.")
                            .arg(teachersPath));
        }
        sheet.tasks << page.id;
        sheet.outOf += page.task->kind == Task::Kind::Written ? 0 : page.task->points;
    }
    sheet.rows = QtConcurrent::blockingMapped<std::vector<MarkedHandIn>>(
        workers(), filesAmong(paths, teachersPath), [&teachers](const QString &file) {
            MarkedHandIn row;
            try {
                row = markHandIn(teachers, loadWorkbook(file));
            } catch (const Error &error) {
                row.notes << error.message();
            }
            row.file = file;
            return row;
        });
    flagSharedNames(sheet.rows);
    return sheet;
}

QList<QStringList> MarkSheet::cells() const
{
    const auto text = [](std::optional<double> points) {
        return points ? QString::number(*points, 'g', 12) : QString();
    };
    QList<QStringList> lines{QStringList{"file", "student", "score", "out_of", "note"} + tasks};
    for (const MarkedHandIn &row : rows) {
        QStringList line{row.file, row.student, text(row.score), text(outOf), row.notes.join(u' ')};
        for (const Mark &mark : row.marks)
            line << text(mark.points) + mark.text;
        line.resize(lines.front().size());
        lines << line;
    }
    return lines;
}

QByteArray MarkSheet::csv() const
{
    QByteArray bytes;
    for (const QStringList &line : cells()) {
        QByteArrayList fields;
        std::ranges::transform(line, std::back_inserter(fields), csvText);
        bytes += fields.join(',') + '\n';
    }
    return bytes;
}

} // namespace plab
