#include "lessons/document/authoring.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/fingerprint.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/recoding.h"
#include "lessons/content/sharednetwork.h"
#include "lessons/document/pagesetup.h"
#include "lessons/explain/quantitywords.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/pagecheck.h"

#include <QRegularExpression>

namespace plab {

namespace {

void requireSound(const Page &page)
{
    try {
        checkPage(page, {});
    } catch (const InvalidKey &invalid) {
        throw Error(invalid.message);
    }
}

// Applies the author's change, from before to after, to the start that was tried on the page.
Setup merged(Setup tried, const Setup &before, const Setup &after)
{
    if (!sameData(before, after))
        tried.data = after.data;
    if (before.training != after.training)
        tried.training = after.training;
    if (before.network == after.network)
        return tried;
    const Network typed = std::exchange(tried.network, after.network);
    for (const WeightId id : after.network.weightIds()) {
        if (typed.contains(id) && before.network.contains(id)
            && after.network[id] == before.network[id])
            tried.network[id] = typed[id];
    }
    return tried;
}

Work carriedOver(Work work, const Page &before, const Page &after)
{
    if (before.sandbox != after.sandbox || before.variants.size() != after.variants.size())
        return {};
    if (fingerprint(before) != fingerprint(after)) {
        // Numbers from "Another one" belong to the answer, and are dropped with it.
        if (std::exchange(work.draws, 0) > 0)
            work.runs.clear();
        work.answers.clear();
    }
    for (auto &[variant, run] : work.runs) {
        const Setup &old = before.variants[variant].setup;
        const Setup &now = after.variants[variant].setup;
        if (old == now)
            continue;
        const Setup start = merged(run->start(), old, now);
        run = std::make_shared<const Run>(findFlaw(start) ? now : start);
        work.view.beat = 0;
    }
    return work;
}

// Follows any change to the pages. Those that share a network take up its new weights.
Workbook withNetworksPassedOn(const std::vector<Page> &before, Workbook workbook)
{
    const std::vector<Page> unchanged = workbook.lesson.pages;
    passOnNetworks(before, workbook.lesson.pages);
    for (std::size_t index = 0; index < unchanged.size(); ++index) {
        if (!workbook.lesson.pages[index].networkFrom.isEmpty())
            workbook.work[index] =
                carriedOver(workbook.work[index], unchanged[index], workbook.lesson.pages[index]);
    }
    return workbook;
}

// An edited page is its author's own, and no longer the course's.
void adopt(Page &page, const Lesson &lesson)
{
    page.notation = lesson.notation;
    page.isBuiltIn = false;
}

QString renotatedFormula(QString tex, const Notation &from, const Notation &to)
{
    // Commands, words, live numbers and indices hold no variable.
    const auto variable = [](const QString &name) {
        return QRegularExpression(
            R"((?:\\(?:text\w*|operatorname|begin|end)\{[^}]*\}|\\[a-zA-Z]+|\{[a-z][a-z0-9.-]+\}|_\{[^}]*\}|_\w)(*SKIP)(*FAIL)|)"
            + name);
    };
    tex.replace(variable(from.input), to.input);
    if (from.offset == to.offset)
        return tex;
    return to.offset ? tex.replace(variable("b(?!_)"), "w_0") : tex.replace(variable("w_0"), "b");
}

void renotate(QString &text, const Notation &from, const Notation &to)
{
    text = markup::withEachFormula(
        text, [&](const QString &tex) { return renotatedFormula(tex, from, to); });
    // Older lessons write their variables in Markdown's italics.

    text.replace(u'*' + from.input + u'*', u'*' + to.input + u'*');
    if (from.offset == to.offset)
        return;
    using Words = std::pair<QString, QString>;
    // The phrases with an article come first, since it changes too.
    for (const auto &[bias, offset] : {Words{"a bias", "an offset"},
                                       {"A bias", "An offset"},
                                       {"bias", "offset"},
                                       {"Bias", "Offset"},
                                       {"biases", "offsets"},
                                       {"Biases", "Offsets"}}) {
        const QRegularExpression word("(?<!term:)\\b" + (to.offset ? bias : offset) + "\\b");
        text.replace(word, to.offset ? offset : bias);
    }
    // A copy of a built-in lesson is in the language on show.
    const QStringList words{Tr::tr("bias"), Tr::tr("offset")};
    const QString old = QRegularExpression::escape(words[to.offset ? 0 : 1]);
    text.replace(QRegularExpression("(?<![:A-Za-z])" + old + "(?![A-Za-z])"),
                 words[to.offset ? 1 : 0]);
    to.offset ? text.replace(QRegularExpression("\\*b\\*(?![₀-₉ⱼ])"), "*w*₀")
              : text.replace("*w*₀", "*b*");
}

// A blank that still has the label that it was picked with must say θ once its answer is one.
void relabelPickedBlanks(Page &page, const Page &before)
{
    const QuantityWords oldWords(before);
    const QuantityWords words(page);
    for (std::size_t task = 0; task < page.tasks.size(); ++task) {
        for (int index = 0; const TaskBlank &old : before.tasks[task].blanks()) {
            TaskBlank &blank = page.tasks[task].blanks()[index++];
            if (!old.label.isEmpty() && old.label == oldWords.label(old.quantity))
                blank.label = words.label(old.quantity);
        }
    }
}

// All pages change at once, so that those which share a network still do afterwards.
Workbook withEachPage(Workbook workbook, const std::function<Page(Page)> &change)
{
    for (int index = 0; index < std::ssize(workbook.work); ++index) {
        Page &page = workbook.lesson.pages[index];
        Work &work = workbook.work[index];
        try {
            Page changed = change(page);
            requireSound(changed);
            if (haveSameSetups(changed, page))
                continue;
            Work carried = carriedOver(work, page, changed);
            // Weights that were only being tried go through the same change.
            for (auto &[variant, run] : carried.runs) {
                Page tried = page;
                tried.tasks.clear();
                tried.variants[variant].setup = work.runs.at(variant)->start();
                run = std::make_shared<const Run>(change(tried).variants[variant].setup);
            }
            work = std::move(carried);
            changed.problem.reset();
            adopt(changed, workbook.lesson);
            page = std::move(changed);
        } catch (const Error &error) {
            throw Error(Tr::tr("Page %1: %2").arg(index + 1).arg(error.message()));
        }
    }
    return withNetworksPassedOn(workbook.lesson.pages, workbook);
}

} // namespace

Workbook withPage(Workbook workbook, int index, Page page)
{
    adopt(page, workbook.lesson);
    requireSound(page);
    const std::vector<Page> pages = workbook.lesson.pages;
    // Only a new fault is refused. A page that already had it must stay editable.
    if (const QString fault = keyFault(page); !fault.isEmpty() && keyFault(pages[index]).isEmpty())
        throw Error(fault);
    if (page.id.isEmpty()
        || (page.id != pages[index].id && std::ranges::contains(pages, page.id, &Page::id)))
        throw Error(Tr::tr("The page needs an id that no other page has."));
    // Numbers that the author has changed are no longer the topic's to draw.
    if (!haveSameSetups(page, pages[index]))
        page.problem.reset();
    workbook.work[index] = carriedOver(workbook.work[index], pages[index], page);
    workbook.lesson.pages[index] = std::move(page);
    for (Page &later : std::span(workbook.lesson.pages).subspan(index + 1)) {
        if (later.networkFrom == pages[index].id)
            later.networkFrom = workbook.lesson.pages[index].id;
    }
    return withNetworksPassedOn(pages, std::move(workbook));
}

Workbook withNetworkFrom(Workbook workbook, int index, const QString &id)
{
    Page page = workbook.lesson.pages[index];
    page.networkFrom = id;
    if (const Setup *source = sharedSetup(workbook.lesson.pages, id)) {
        Setup setup = page.variants.empty() ? *source : page.variants.front().setup;
        setup.network = source->network;
        page = withSetup(std::move(page), 0, setup);
        page.variants.resize(1);
        page.variants.front().title.clear();
    }
    return withPage(std::move(workbook), index, std::move(page));
}

Workbook withStartAsShown(Workbook workbook, int index)
{
    Page page = workbook.lesson.pages[index];
    Work &work = workbook.work[index];
    const Network old =
        std::exchange(page.variants[work.variant].setup, runOf(page, work).setup()).network;
    // In a task to set weights, those that the solution left unchanged follow the new start.
    const Network &start = page.variants[work.variant].setup.network;
    for (Task &task : page.tasks) {
        if (!task.as<SetWeightsTask>() || !task.solution || page.variants.size() > 1
            || !start.hasShapeOf(old))
            continue;
        for (const WeightId id : start.weightIds()) {
            const int place = id.input - start.layer(id.neuron.layer).firstInput();
            double &wanted = task.solution->weights[id.neuron.layer][id.neuron.index][place];
            wanted = wanted == old[id] ? start[id] : wanted;
        }
    }
    work.runs.erase(work.variant);
    work.view.beat = 0;
    return withPage(std::move(workbook), index, std::move(page));
}

Workbook withSolutionAsShown(Workbook workbook, int index, Page page, int taskIndex)
{
    Task &task = page.tasks[taskIndex];
    const Work work = std::exchange(workbook.work[index], {});
    const Network network = runOf(workbook.lesson.pages[index], work).setup().network;
    TaskSolution solution{task.solution.value_or(TaskSolution()).text};
    for (int layer = 0; layer < network.depth(); ++layer)
        solution.weights.push_back(network.rows(layer));
    if (!network.hasShapeOf(page.variants[work.variant].setup.network))
        solution.neurons = network.layer(0).neurons;
    if (page.variants.size() > 1 && !task.as<SetWeightsTask>())
        solution.variant = work.variant + 1;
    task.solution = solution;
    return withPage(std::move(workbook), index, std::move(page));
}

Workbook withPageInserted(Workbook workbook, int index, Page page)
{
    std::vector<Page> &pages = workbook.lesson.pages;
    if (pages.size() >= bounds::kPages)
        throw Error(Tr::tr("A lesson can have no more than %1 pages.").arg(bounds::kPages));
    page.id.clear();
    for (std::size_t number = pages.size() + 1;
         page.id.isEmpty() || std::ranges::contains(pages, page.id, &Page::id); ++number)
        page.id = QString("page-%1").arg(number);
    adopt(page, workbook.lesson);
    pages.insert(pages.begin() + index, std::move(page));
    workbook.work.emplace(workbook.work.begin() + index);
    return workbook;
}

Workbook withPageRemoved(Workbook workbook, int index)
{
    if (workbook.work.size() == 1)
        throw Error(Tr::tr("A lesson needs at least one page."));
    workbook.lesson.pages.erase(workbook.lesson.pages.begin() + index);
    workbook.work.erase(workbook.work.begin() + index);
    return withNetworksPassedOn(workbook.lesson.pages, workbook);
}

Workbook withPagesSwapped(Workbook workbook, int first, int second)
{
    std::swap(workbook.lesson.pages[first], workbook.lesson.pages[second]);
    std::swap(workbook.work[first], workbook.work[second]);
    return withNetworksPassedOn(workbook.lesson.pages, workbook);
}

Workbook withNotation(Workbook workbook, const Notation &notation)
{
    for (Page &page : workbook.lesson.pages) {
        const Page before = page;
        forEachText(page, [&](QString &text, const QString &) {
            renotate(text, workbook.lesson.notation, notation);
        });
        page.notation = notation;
        relabelPickedBlanks(page, before);
        page.isBuiltIn = false;
    }
    workbook.lesson.notation = notation;
    return workbook;
}

Workbook withCoding(Workbook workbook, Coding coding)
{
    return withEachPage(std::move(workbook),
                        [coding](Page page) { return withCoding(std::move(page), coding); });
}

Workbook withConventions(Workbook workbook, const std::function<void(Conventions &)> &change)
{
    const Notation before = workbook.lesson.notation;
    Notation after = before;
    workbook = withEachPage(std::move(workbook), [&](Page page) {
        for (int index = 0; index < std::ssize(page.variants); ++index) {
            Conventions next{page.variants[index].setup, before};
            if (next.setup.network.isEmpty())
                continue;
            change(next);
            after = next.notation == before ? after : next.notation;
            if (next.setup != page.variants[index].setup)
                page = withSetup(std::move(page), index, next.setup);
        }
        return page;
    });
    return after == before ? workbook : withNotation(std::move(workbook), after);
}

Task &addTask(Page &page)
{
    QStringList taken;
    for (const PageTask task : tasksOf(page))
        taken << task.id();
    Task &task = page.tasks.emplace_back();
    for (char16_t letter = u'a'; taken.contains(PageTask{page, int(taken.size())}.id()); ++letter)
        task.id = QChar(letter);
    return task;
}

void removeTask(Page &page, int index)
{
    for (int later = index + 1; later < std::ssize(page.tasks); ++later)
        page.tasks[later].id = PageTask{page, later}.id();
    page.tasks.erase(page.tasks.begin() + index);
}

Page pageFromSandbox(const Page &sandbox, const Work &work)
{
    const Setup setup = runOf(sandbox, work).setup();
    Page page{.title = Tr::tr("New page"),
              .panels = panelsOf(sandbox, setup, work.view),
              .speed = sandbox.speed};
    if (areAxesOf(work.view.axes, *setup.data) && setup.data->rawInputs() > 2)
        page.panelOptions[Panel::InputPlane].own = InputPlaneOptions{{work.view.axes}};
    page.notation = notationOf(sandbox, work);
    page.variants.push_back({{}, setup});
    return page;
}

} // namespace plab
