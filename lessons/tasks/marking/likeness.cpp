#include "lessons/tasks/marking/likeness.h"

#include "lessons/base/error.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/kinds/numberrules.h"
#include "lessons/tasks/taskcheck.h"

#include <QCryptographicHash>

#include <set>

namespace plab {

namespace {

using Marks = std::span<const Mark *const>;

constexpr std::size_t kMostNamed = 3;

QByteArray digestOfNumbers(const Page &page)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&hash](std::span<const double> values) {
        for (const double value : values.first(std::min<std::size_t>(values.size(), 1000)))
            hash.addData(shortestText(value + 0.0).toLatin1() + ' ');
    };
    for (const Variant &variant : page.variants) {
        add(variant.setup.network.weights());
        add(variant.setup.data->source().training.inputs.values());
        add(variant.setup.data->source().training.targets.values());
    }
    return hash.result();
}

Likeness likeness(Likeness::Kind kind, int student, std::span<const int> group)
{
    Likeness found{kind, student, {}, int(group.size())};
    for (const int other : group.first(std::min(group.size(), kMostNamed + 1))) {
        if (other != student && found.others.size() < kMostNamed)
            found.others.push_back(other);
    }
    found.otherCount -= int(std::ranges::binary_search(group, student));
    return found;
}

std::vector<Likeness> sameWords(Marks marks)
{
    // In bytes, so that a few Chinese characters count for as much as a few words.
    constexpr int kShortest = 16;
    QHash<QString, std::vector<int>> groups;
    for (int student = 0; student < std::ssize(marks); ++student) {
        if (const QString words = studentKey(marks[student]->text);
            words.toUtf8().size() >= kShortest)
            groups[words].push_back(student);
    }
    std::vector<Likeness> found;
    for (const std::vector<int> &group : std::as_const(groups)) {
        for (const int student : group.size() > 1 ? group : std::vector<int>())
            found.push_back(likeness(Likeness::Kind::SameWords, student, group));
    }
    return found;
}

// Finds the students whose right answers some typed numbers are, to two decimals.
class RightAnswers
{
public:
    explicit RightAnswers(Marks marks)
    {
        for (int student = 0; student < std::ssize(marks); ++student) {
            const std::vector<double> &right = marks[student]->personal.right;
            if (!right.empty() && std::isfinite(placeOf(right)))
                m_students[{placeOf(right), right}].push_back(student);
        }
        // Where many students share an answer, a wrong one fits somebody's by chance.
        const auto shared = std::ssize(marks) - std::ssize(m_students);
        m_areDistinct = 10 * shared <= std::ssize(marks);
    }

    std::span<const int> fitting(const std::vector<double> &given) const
    {
        constexpr std::size_t kEnoughNumbers = 4;
        if (given.empty()
            || (!m_areDistinct && std::set(given.begin(), given.end()).size() < kEnoughNumbers))
            return {};
        const double place = placeOf(given);
        const double reach = placeOf(std::vector(given.size(), kRounding));
        const auto isNear = [](double a, double b) { return std::abs(a - b) <= kRounding; };
        for (auto each = m_students.lower_bound({place - reach, {}});
             each != m_students.end() && each->first.first <= place + reach; ++each) {
            if (std::ranges::equal(given, each->first.second, isNear))
                return each->second;
        }
        return {};
    }

private:
    static constexpr double kRounding = 0.0051;

    // One number that sorts the answers. Unequal factors keep different ones apart.
    static double placeOf(const std::vector<double> &values)
    {
        double sum = 0;
        for (std::size_t at = 0; at < std::min<std::size_t>(values.size(), 8); ++at)
            sum += values[at] * std::sqrt(2.0 + double(at));
        return sum;
    }

    std::map<std::pair<double, std::vector<double>>, std::vector<int>> m_students;
    bool m_areDistinct = false;
};

std::vector<Likeness> othersNumbers(Marks marks)
{
    const RightAnswers answers(marks);
    QHash<QByteArray, std::vector<int>> owners;
    // What is copied may have mistakes of its own. It then still suits its author's numbers best.
    std::map<std::vector<double>, int> bestAt;
    for (int student = 0; student < std::ssize(marks); ++student) {
        const Mark &mark = *marks[student];
        owners[mark.personal.ownQuestion].push_back(student);
        int &best = bestAt.try_emplace(mark.personal.given, student).first->second;
        if (mark.outcome.shareRight() > marks[best]->outcome.shareRight())
            best = student;
    }
    std::vector<Likeness> found;
    for (int student = 0; student < std::ssize(marks); ++student) {
        const Mark &mark = *marks[student];
        const Mark::Personal &numbers = mark.personal;
        if (numbers.ownQuestion.isEmpty() || mark.outcome.status == Outcome::Status::Solved)
            continue;
        std::span<const int> others;
        if (numbers.heldQuestion != numbers.ownQuestion)
            others = owners[numbers.heldQuestion];
        // One number that a known slip explains is no sign of anything.
        if (others.empty() && (numbers.given.size() > 1 || mark.slips.isEmpty()))
            others = answers.fitting(numbers.given);
        if (const int &best = bestAt[numbers.given];
            others.empty() && std::set(numbers.given.begin(), numbers.given.end()).size() > 3
            && marks[best]->outcome.shareRight() > mark.outcome.shareRight())
            others = {&best, 1};
        if (!others.empty() && !std::ranges::binary_search(others, student))
            found.push_back(likeness(Likeness::Kind::OthersNumbers, student, others));
    }
    return found;
}

} // namespace

Mark::Personal personalNumbersOf(const Mark &mark, const Page &theirs)
{
    const PageTask task = mark.task();
    if (task->as<WrittenTask>() || task->hasOptions())
        return {};
    Mark::Personal numbers{.ownQuestion = digestOfNumbers(task.page),
                           .heldQuestion = digestOfNumbers(theirs)};
    std::vector<int> places;
    if (task->as<CalculationTask>()) {
        const CalculationSheet sheet(task, mark.attempt, {});
        places = sheet.askedSteps();
        for (const int step : places)
            numbers.right.push_back(sheet.calculation().rightValues()[step]);
    }
    for (const BlankKey &key : blankKeys(task, mark.attempt)) {
        places.push_back(int(places.size()));
        numbers.right.push_back(key.value);
    }
    const std::vector<QString> &entries = mark.attempt.answer(task.index).entries;
    try {
        for (const int place : places)
            numbers.given.push_back(
                valueOfEntry(place < std::ssize(entries) ? entries[place] : QString(), *task)
                    .value);
    } catch (const Error &) {
        numbers.given.clear();
    }
    return numbers;
}

std::vector<Likeness> likenessesAmong(std::span<const Mark *const> marks)
{
    std::vector<Likeness> found = sameWords(marks);
    found.append_range(othersNumbers(marks));
    return found;
}

} // namespace plab
