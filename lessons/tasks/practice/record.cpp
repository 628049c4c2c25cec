#include "lessons/tasks/practice/record.h"

#include "core/data/random.h"
#include "lessons/content/unfolding.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/practice/problem.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

// From this many steps, one miscalculation that the student mends still counts as unaided.
constexpr int kLongProblem = 10;

void countSlip(PracticeRecord &record, Slip slip)
{
    auto found = std::ranges::find(record.slips, slip, &SlipCount::slip);
    if (found == record.slips.end())
        found = record.slips.insert(found, {slip});
    ++found->count;
    std::ranges::stable_sort(record.slips, std::greater(), &SlipCount::count);
}

// The wrong steps whose entries differ from the earlier answer's.
std::vector<Diagnosis> newMistakes(PageTask task, const Work &work, Answer earlier)
{
    const Answer &answer = work.answer(task.index);
    const std::vector<Diagnosis> found = CalculationSheet(task, work, {}).judge(answer);
    earlier.entries.resize(found.size());
    std::vector<Diagnosis> mistakes;
    for (std::size_t step = 0; step < std::min(found.size(), answer.entries.size()); ++step) {
        if (found[step].verdict == StepVerdict::Wrong && !found[step].isTooRough
            && answer.entries[step] != earlier.entries[step])
            mistakes.push_back(found[step]);
    }
    return mistakes;
}

bool hasTakenHelp(const Answer &answer)
{
    return answer.hints > 0 || answer.solutionShown || answer.passed
           || std::ranges::any_of(answer.rungs, [](int rung) { return rung > 0; });
}

bool hasSeenSolution(const Work &work)
{
    return std::ranges::any_of(work.answers,
                               [](const auto &entry) { return entry.second.solutionShown; });
}

void drawNext(TopicRecord &record, Stage stage)
{
    ++record.drawn[int(stage)];
    if (stage == Stage::Alone)
        record.isAided = record.hasMiscalculated = record.isCounted = false;
}

// The first part is done for the student, who does the rest in the same way.
void fade(Page &page)
{
    Task &task = page.tasks.front();
    const auto showWorked = [&task](std::vector<QString> names) {
        task.as<CalculationTask>()->worked = std::move(names);
        task.prompt = Tr::tr("Some of the steps are worked. Fill in the others.");
    };
    switch (page.problem->topic) {
    case Topic::Neuron: return showWorked({"sum"});
    case Topic::Perceptron:
        return showWorked({"sum.1.1.1", "output.1.1.1", "error.1.1", "new-weight.1.1.0.1",
                           "new-weight.1.1.1.1", "new-weight.1.1.2.1"});
    case Topic::Forward: return showWorked({"sum.1.1", "output.1.1"});
    case Topic::Backprop:
        return showWorked({"sum", "output", "delta.2", "slope.2", "new-weight.2"});
    case Topic::Line:
        for (const PageTask each : tasksOf(page)) {
            page.tasks[each.index].prompt = promptOf(each) + "\n\n" + each->hints.front();
            page.tasks[each.index].hints.clear();
        }
        return;
    case Topic::TwoLayer:
        Network &network = page.variants.front().setup.network;
        network.setRows(0, task.solution->weights.front());
        std::ranges::copy_if(network.weightIds(), std::back_inserter(page.lockWeights),
                             [](WeightId id) { return id.neuron.layer == 0; });
        task.prompt = Tr::tr(
            "The hidden layer is given. Choose the output’s weights, so that every row is right.");
        task.hints = {Tr::tr("Read the hidden values of each row off the table. Which pairs of "
                             "them must make the output’s sum positive?")};
        return;
    }
}

} // namespace

EnumRow rowOf(Stage stage)
{
    switch (stage) {
    case Stage::Worked: return {"worked", Tr::tr("Example")};
    case Stage::Faded: return {"faded", Tr::tr("With help")};
    case Stage::Alone: return {"alone", Tr::tr("Alone")};
    }
    return {};
}

PracticeRecord completed(PracticeRecord record)
{
    const std::vector<TopicRecord> saved = std::exchange(record.topics, {});
    for (const Topic topic : allOf<Topic>()) {
        const auto found = std::ranges::find(saved, topic, &TopicRecord::topic);
        TopicRecord &own =
            record.topics.emplace_back(found == saved.end() ? TopicRecord{topic} : *found);
        own.form = std::min(own.form, int(rowOf(topic).forms.size()));
        own.drawn.resize(allOf<Stage>().size());
    }
    return record;
}

void noteWork(PracticeRecord &record, const Page &page, const Work &work,
              std::map<int, Answer> &judged)
{
    TopicRecord own = record.of(page.problem->topic);
    for (const PageTask task : tasksOf(page)) {
        const Answer &answer = work.answer(task.index);
        own.isAided = own.isAided || hasTakenHelp(answer);
        if (!answer.submitted)
            continue;
        const Answer earlier = std::exchange(judged[task.index], answer);
        if (!task->as<CalculationTask>()) {
            own.isAided = own.isAided || checkTask(task, work).status == Outcome::Status::Wrong;
            continue;
        }
        for (const Diagnosis &mistake : newMistakes(task, work, earlier)) {
            if (mistake.slip)
                countSlip(record, *mistake.slip);
            own.isAided = own.isAided || mistake.slip || answer.entries.size() < kLongProblem
                          || std::exchange(own.hasMiscalculated, true);
        }
    }
    if (own.stage != Stage::Alone || own.isCounted)
        return;
    own.isCounted = isTicked(page, work);
    own.run = own.isAided ? 0 : own.run + int(own.isCounted);
    own.mastered = own.mastered || own.run >= kRunForMastery;
    record.of(own.topic) = own;
}

void noteTest(PracticeRecord &record, const Page &page, const Work &work)
{
    double total = 0;
    for (const PageTask task : tasksOf(page)) {
        total += work.answer(task.index).solved ? 1 : checkTask(task, work).shareRight();
        if (!task->as<CalculationTask>())
            continue;
        for (const Diagnosis &mistake : newMistakes(task, work, {})) {
            if (mistake.slip)
                countSlip(record, *mistake.slip);
        }
    }
    TopicRecord &own = record.of(page.problem->topic);
    own.tested = total / double(page.tasks.size());
    // Practice then goes on with a new problem, and with help.
    if (own.tested < 1 && own.stage != Stage::Worked) {
        drawNext(own, own.stage);
        own.stage = Stage::Faded;
    }
}

TopicRecord advanced(TopicRecord record, const Page &page, const Work &work)
{
    const TopicRow row = rowOf(record.topic);
    const int usual = row.usualForm + 1;
    const Stage stage = record.stage;
    int form = record.form;
    if (stage == Stage::Worked) {
        // The easiest levels are only examples, which lead up to the usual one's.
        if (form < usual)
            ++form;
        else
            record.stage = Stage::Faded;
    } else if (hasSeenSolution(work)) {
        record.stage = Stage::Faded;
    } else if (stage == Stage::Faded && isTicked(page, work)) {
        record.stage = Stage::Alone;
    } else if (stage == Stage::Alone && record.isCounted && !record.isAided) {
        form = form < row.forms.size() ? form + 1 : usual;
    }
    drawNext(record, stage);
    return withForm(record, form);
}

TopicRecord withForm(TopicRecord record, int form)
{
    if (std::exchange(record.form, form) != form && (record.isCounted || record.isAided))
        drawNext(record, Stage::Alone);
    return record;
}

Page practicePage(const TopicRecord &record, std::uint64_t seed)
{
    const int stage = int(record.stage);
    Page page = drawProblem({record.topic, record.form},
                            mixBits(mixBits(seed) + stage) + record.drawn[stage]);
    const QString level = Tr::tr("**Level %1: %2.**")
                              .arg(record.form)
                              .arg(rowOf(record.topic).forms[record.form - 1]);
    if (record.stage == Stage::Faded)
        fade(page);
    if (page.tasks.front().needsAnswer())
        page.lockWeights = page.variants.front().setup.network.weightIds();
    page.text =
        level + u' '
        + (record.stage == Stage::Worked ? methodOf({record.topic, record.form}) : page.text);
    if (record.stage == Stage::Worked && page.hasTask<CalculationTask>())
        page.tasks.front().prompt = Tr::tr("Read each step, and find its numbers in the network.");
    return page;
}

Page testPage(Topic topic, int test, std::uint64_t seed)
{
    const TopicRow row = rowOf(topic);
    const int form = 1 + row.usualForm + test % (int(row.forms.size()) - row.usualForm);
    return drawProblem({topic, form}, mixBits(~seed) + test);
}

} // namespace plab
