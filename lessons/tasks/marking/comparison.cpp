#include "lessons/tasks/marking/comparison.h"

#include "lessons/base/tr.h"
#include "lessons/content/panels.h"

#include <QRegularExpression>

namespace plab {
namespace {

// An editor or a mail program may change spacing, and how accents are encoded.
QString plain(const QString &text)
{
    return text.simplified().normalized(QString::NormalizationForm_C);
}

template <typename T>
QStringList textsOf(std::span<const T> items, QString T::*member)
{
    QStringList texts;
    for (const T &item : items)
        texts << plain(item.*member);
    return texts;
}

// The numbers and placeholders in a text. Only these can change what a question asks.
QStringList figuresIn(const QString &text)
{
    static const QRegularExpression figure(R"([-−]?\d+([.,]\d+)?|\{[^}]*\})");
    QStringList figures;
    for (const QRegularExpressionMatch &match : figure.globalMatch(text))
        figures << match.captured();
    return figures;
}

bool isWordedAlike(PageTask key, PageTask theirs)
{
    if (key->prompt.isEmpty() && key->needsAnswer()
        && plain(key.page.text) != plain(theirs.page.text))
        return false;
    return plain(key->prompt) == plain(theirs->prompt)
           && figuresIn(key.page.text) == figuresIn(theirs.page.text)
           && textsOf(key->blanks(), &TaskBlank::label)
                  == textsOf(theirs->blanks(), &TaskBlank::label);
}

// What the task demands. Options and blanks are left out, since they are compared as wording, and
// so is the tolerance, which a teacher may correct afterwards.
std::pair<TaskKind, bool> goalOf(Task task)
{
    const auto reset = [&task]<typename Family, typename Value>(Value Family::*member) {
        if (Family *family = task.as<Family>())
            family->*member = {};
    };
    reset(&OptionsTask::options);
    reset(&ListedBlanksTask::blanks);
    reset(&NumbersTask::tolerance);
    reset(&SetWeightsTask::tolerance);
    reset(&FigureTask::tolerance);
    reset(&PlacePointTask::at);
    reset(&NetworkTask::forgivesEpochs);
    return {task.kind, task.personal};
}

void compareTasks(PageTask key, const Page &page, QStringList &parts)
{
    const std::optional<PageTask> found = counterpartOf(key, page);
    if (!found || (*found)->kind.index() != key->kind.index()) {
        parts << Tr::tr("the kind of task");
        return;
    }
    const PageTask theirs = *found;
    if (!isWordedAlike(key, theirs))
        parts << Tr::tr("the wording");
    const QStringList ours = textsOf(key->options(), &TaskOption::text);
    if (const QStringList options = textsOf(theirs->options(), &TaskOption::text); options != ours)
        parts << (std::ranges::is_permutation(options, ours) ? Tr::tr("the order of the options")
                                                             : Tr::tr("the options"));
    if (key->hasBlanks()
        && (key.page.notation.threshold != page.notation.threshold
            || key.page.notation.error != page.notation.error))
        parts << Tr::tr("the notation");
    if (!std::ranges::is_permutation(key->hideUntilAnswered, theirs->hideUntilAnswered))
        parts << Tr::tr("what is hidden");
    if (goalOf(*key) != goalOf(*theirs))
        parts << Tr::tr("the task’s goal");
}

// Where a page holds the student's own start, what they could change says nothing about the
// question. The task's check objects to a change that they should not have made.
Setup withoutStudentsChanges(Setup theirs, const Setup &ours, const Page &key)
{
    theirs.data = ours.data;
    theirs.network = ours.network;
    theirs.training.seed = ours.training.seed;
    if (offersControl(key, Control::Rate))
        theirs.training.rate = ours.training.rate;
    if (offersControl(key, Control::Penalty))
        theirs.training.l2 = ours.training.l2;
    return theirs;
}

void compareSetups(const Setup &ours, Setup theirs, QStringList &parts)
{
    if (!haveSameRows(*ours.data, *theirs.data))
        parts << Tr::tr("the data");
    if (ours.network.layers() != theirs.network.layers())
        parts << Tr::tr("the layers");
    else if (ours.network != theirs.network)
        parts << Tr::tr("the starting weights");
    if (std::exchange(theirs.training.rate, ours.training.rate) != ours.training.rate)
        parts << Tr::tr("the learning rate");
    if (ours.training != theirs.training)
        parts << Tr::tr("the training");
}

bool showsAlike(const Page &key, const Page &theirs, int variant)
{
    const Setup &setup = key.variants[variant].setup;
    const std::vector<Panel> panels = panelsOf(key, setup, {});
    const auto hasSameOptions = [&](Panel panel) {
        return theirs.optionsOf(panel).own == key.optionsOf(panel).own;
    };
    return key.pace == theirs.pace && key.sandbox == theirs.sandbox
           && std::ranges::is_permutation(panels, panelsOf(theirs, setup, {}))
           && std::ranges::is_permutation(controlsOf(key, setup), controlsOf(theirs, setup))
           && std::ranges::all_of(panels, hasSameOptions);
}

} // namespace

QStringList differencesFromKey(const Page &key, const Page &theirs)
{
    using std::ranges::is_permutation;
    QStringList parts;
    for (const PageTask task : tasksOf(key))
        compareTasks(task, theirs, parts);
    if (key.variants.size() != theirs.variants.size())
        parts << Tr::tr("the data");
    // A page with no task matters only for what it could give away.
    for (int variant = 0;
         !key.tasks.empty() && variant < int(std::min(key.variants.size(), theirs.variants.size()));
         ++variant) {
        const Setup &ours = key.variants[variant].setup;
        const Setup &given = theirs.variants[variant].setup;
        compareSetups(ours, theirs.studentStart ? withoutStudentsChanges(given, ours, key) : given,
                      parts);
        if (!showsAlike(key, theirs, variant))
            parts << Tr::tr("the panels or controls");
    }
    if (!is_permutation(key.hide, theirs.hide)
        || !is_permutation(key.hideWeights, theirs.hideWeights)
        || !is_permutation(key.hideUntilAnswered, theirs.hideUntilAnswered))
        parts << Tr::tr("what is hidden");
    if (key.lockData != theirs.lockData || !is_permutation(key.lockWeights, theirs.lockWeights)
        || !is_permutation(key.lockControls, theirs.lockControls)
        || !is_permutation(key.unlock, theirs.unlock))
        parts << Tr::tr("what is locked");
    parts.removeDuplicates();
    return parts;
}

std::optional<PageTask> counterpartOf(PageTask task, const Page &other)
{
    for (const PageTask candidate : tasksOf(other)) {
        if (candidate.id() == task.id() || (other.tasks.size() == 1 && task.page.tasks.size() == 1))
            return candidate;
    }
    return std::nullopt;
}

std::vector<int> choicesInKey(const Task &key, const Task &theirs, const std::vector<int> &choices)
{
    const QStringList ours = textsOf(key.options(), &TaskOption::text);
    const QStringList shown = textsOf(theirs.options(), &TaskOption::text);
    if (shown == ours)
        return choices;
    const bool isSameQuestion =
        (!key.prompt.isEmpty() && plain(key.prompt) == plain(theirs.prompt))
        || std::ranges::any_of(shown, [&ours](const QString &text) { return ours.contains(text); });
    std::vector<int> found;
    for (const int choice : choices) {
        qsizetype index = ours.indexOf(shown.value(choice));
        // An option whose text the teacher has corrected is known by its place.
        if (index < 0 && isSameQuestion && shown.size() == ours.size()
            && !shown.contains(ours.value(choice)))
            index = choice;
        if (index < 0)
            return {};
        found.push_back(int(index));
    }
    return found;
}

} // namespace plab
