#include "lessons/files/plab/lessonfile.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/sharednetwork.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/format1.h"
#include "lessons/files/plab/tomlreader.h"
#include "lessons/files/plab/tomlwriter.h"
#include "lessons/files/plab/workspec.h"
#include "lessons/tasks/pagecheck.h"

#include <QSet>

namespace plab {

namespace {

// Gives the page the layers of the one that it takes its network from.
void takeNetwork(spec::Page &spec, std::span<const Page> earlier, const QString &path)
{
    requireKey(spec.changedWeights.empty() || !spec.networkFrom.isEmpty(),
               path + ".changed_weights", Tr::tr("Changed weights need the key network_from."));
    if (spec.networkFrom.isEmpty())
        return;
    const Setup *source = sharedSetup(earlier, spec.networkFrom);
    requireKey(
        source, path + ".network_from",
        Tr::tr("No earlier page with a network has the id %1.").arg(quoted(spec.networkFrom)));
    requireKey(spec.layers.empty() && spec.variantSpecs.empty(), path + ".network_from",
               Tr::tr("A page that takes another’s network has no layers or variants of its own."));
    Setup setup = *source;
    for (const std::vector<double> &change : spec.changedWeights) {
        const auto part = [&change](int index) {
            const bool isWhole = change[index] == std::floor(change[index])
                                 && std::abs(change[index]) <= bounds::kNeurons;
            return isWhole ? int(change[index]) : -1;
        };
        const WeightId id =
            change.size() == 4 ? WeightId{{part(0) - 1, part(1) - 1}, part(2)} : WeightId{{-1}};
        requireKey(
            setup.network.contains(id), path + ".changed_weights",
            Tr::tr("Each change is [layer, neuron, input, value], for a weight of the network."));
        setup.network[id] = change[3];
    }
    spec.layers = toSpec(setup, nullptr).layers;
}

Page buildPage(const spec::Page &spec, SetupBuilder &builder, const QString &path)
{
    Page page = spec;
    requireKey(spec.variantSpecs.size() <= bounds::kVariants, path + ".variant",
               Tr::tr("There are more variants than the limit of %1.").arg(bounds::kVariants));
    for (const spec::Variant &variant : spec.variantSpecs) {
        const spec::Setup whole{variant.data ? variant.data : spec.data,
                                variant.layers.empty() ? spec.layers : variant.layers,
                                variant.training ? variant.training : spec.training};
        const QString place = QString("%1.variant[%2]").arg(path).arg(page.variants.size());
        page.variants.push_back({variant.title, builder.build(whole, nullptr, place)});
    }
    if (page.variants.empty() && (spec.data || !spec.layers.empty() || spec.training))
        page.variants.push_back({{}, builder.build(spec, nullptr, path)});
    return page;
}

void assignIds(std::vector<Page> &pages)
{
    QSet<QString> taken;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const QString &id = pages[index].id;
        requireKey(id.isEmpty() || !taken.contains(id), QString("page[%1].id").arg(index),
                   Tr::tr("An earlier page has the id %1 too.").arg(quoted(id)));
        taken << id;
    }
    for (std::size_t index = 0; index < pages.size(); ++index) {
        for (std::size_t number = index + 1; pages[index].id.isEmpty(); ++number) {
            if (const QString id = QString("page-%1").arg(number); !taken.contains(id))
                taken << (pages[index].id = id);
        }
    }
}

Workbook buildWorkbook(const spec::Lesson &spec)
{
    requireKey(!spec.pages.empty() && spec.pages.size() <= bounds::kPages, "page",
               Tr::tr("There are %1 pages. A lesson needs one, and the limit is %2.")
                   .arg(spec.pages.size())
                   .arg(bounds::kPages));
    Workbook workbook{{.title = spec.format == 1 ? rewrittenFormat1Title(spec.title) : spec.title,
                       .student = spec.student,
                       .assignment = spec.assignment,
                       .notation = spec.notation.value_or(Notation())}};
    const QString &letter = workbook.lesson.notation.input;
    requireKey(letter.size() == 1 && letter.front().isLetter(), "notation.input",
               Tr::tr("The inputs are named by one letter, not %1.").arg(quoted(letter)));
    SetupBuilder builder;
    for (spec::Page entry : spec.pages) {
        const QString path = QString("page[%1]").arg(workbook.work.size());
        takeNetwork(entry, workbook.lesson.pages, path);
        if (!entry.networkFrom.isEmpty())
            builder.spend(
                std::ssize(
                    sharedSetup(workbook.lesson.pages, entry.networkFrom)->network.weights()),
                path);
        Page &page = workbook.lesson.pages.emplace_back(buildPage(entry, builder, path));
        if (spec.format == 1)
            rewriteFormat1Texts(page);
        checkPage(page, path);
        page.notation = workbook.lesson.notation;
        page.isAssignment = spec.assignment;
        workbook.work.push_back(entry.work ? buildWork(*entry.work, page, builder, path + ".work")
                                           : Work());
    }
    assignIds(workbook.lesson.pages);
    workbook.openPage = std::min(spec.openPage, int(spec.pages.size())) - 1;
    return spec.format == 1 ? fromFormat1(std::move(workbook)) : workbook;
}

// With only the weights that differ from those of the page that it takes its network from.
spec::Page sharingSpec(const Page &page, const Network &shared)
{
    const Setup &setup = page.variants.front().setup;
    spec::Page spec{page, toSpec(setup, nullptr)};
    spec.layers.clear();
    for (const WeightId id : shared.weightIds()) {
        if (setup.network[id] != shared[id])
            spec.changedWeights.push_back(
                {id.neuron.layer + 1.0, id.neuron.index + 1.0, 1.0 * id.input, setup.network[id]});
    }
    return spec;
}

spec::Page toSpec(Page page, std::span<const Page> earlier)
{
    if (canShareNetwork(page, earlier))
        return sharingSpec(page, sharedSetup(earlier, page.networkFrom)->network);
    page.networkFrom.clear();
    if (page.variants.size() == 1 && page.variants.front().title.isEmpty())
        return {page, toSpec(page.variants.front().setup, nullptr)};
    // Variants can lack a network or give a preset another coding, so each is written whole.
    spec::Page spec{page};
    for (const Variant &variant : page.variants)
        spec.variantSpecs.push_back({toSpec(variant.setup, nullptr), variant.title});
    return spec;
}

} // namespace

Workbook parseWorkbook(const QByteArray &text, const QString &fileName)
{
    Workbook workbook;
    readToml<spec::Lesson>(text, fileName,
                           [&](const spec::Lesson &spec) { workbook = buildWorkbook(spec); });
    return workbook;
}

Workbook loadWorkbook(const QString &path)
{
    const QByteArray text = readFile(path);
    Workbook workbook = parseWorkbook(text, path);
    workbook.fileDigest = digestOf(text);
    return workbook;
}

QByteArray workbookText(const Workbook &workbook)
{
    spec::Lesson spec{.title = workbook.lesson.title,
                      .student = workbook.lesson.student,
                      .assignment = workbook.lesson.assignment,
                      .openPage = workbook.openPage + 1};
    if (workbook.lesson.notation != Notation())
        spec.notation = workbook.lesson.notation;
    for (std::size_t index = 0; index < workbook.work.size(); ++index) {
        const Page &page = workbook.lesson.pages[index];
        spec.pages.push_back(toSpec(page, std::span(workbook.lesson.pages).first(index)));
        spec.pages.back().work = toSpec(workbook.work[index], page);
    }
    return writeToml(spec);
}

Workbook withSandboxesAsBuilt(Workbook workbook)
{
    for (std::size_t index = 0; index < workbook.work.size(); ++index) {
        Page page = workbook.lesson.pages[index];
        if (!page.sandbox || page.isAssignment)
            continue;
        page.variants.front().setup = runOf(page, workbook.work[index]).start();
        try {
            checkPage(page, {});
            workbook.lesson.pages[index] = std::move(page);
        } catch (const InvalidKey &) {
            // The page refers to a weight that the new network lacks. It stays as it is, and the
            // new network is saved as work.
        }
    }
    return workbook;
}

QByteArray saveWorkbook(const Workbook &workbook, const QString &path)
{
    const QByteArray text = workbookText(withSandboxesAsBuilt(workbook));
    try {
        parseWorkbook(text, path);
    } catch (const Error &error) {
        throw Error(Tr::tr("Not saved, because it would not open again. %1").arg(error.message()));
    }
    writeFile(path, text);
    return digestOf(text);
}

bool holdsATick(const QByteArray &text, const QString &fileName)
{
    bool isTicked = false;
    readToml<spec::Progress>(text, fileName, [&isTicked](const spec::Progress &spec) {
        isTicked = spec.work && spec.work->solved;
    });
    return isTicked;
}

Work parseWork(const QByteArray &text, const Page &page, const QString &fileName)
{
    Work work;
    readToml<spec::Progress>(text, fileName, [&](const spec::Progress &spec) {
        SetupBuilder builder;
        if (spec.work)
            work = buildWork(*spec.work, page, builder, "work");
    });
    return work;
}

QByteArray workText(const Work &work, const Page &page)
{
    return writeToml(spec::Progress{.work = toSpec(work, page)});
}

PracticeRecord parsePractice(const QByteArray &text, const QString &fileName)
{
    PracticeRecord record;
    readToml<spec::Practice>(text, fileName,
                             [&record](const PracticeRecord &read) { record = read; });
    return completed(record);
}

QByteArray practiceText(const PracticeRecord &record)
{
    return writeToml(spec::Practice{record});
}

} // namespace plab
