#include "lessons/files/marks/classresults.h"

#include <set>

namespace plab {

namespace {

std::vector<TaskResults::Tally> commonest(const std::map<QString, int> &counts)
{
    constexpr std::size_t kMostShown = 3;
    std::vector<TaskResults::Tally> tallies;
    for (const auto &[what, students] : counts) {
        if (!what.isEmpty())
            tallies.push_back({what, students});
    }
    std::ranges::stable_sort(tallies, std::greater(), &TaskResults::Tally::students);
    tallies.resize(std::min(tallies.size(), kMostShown));
    return tallies;
}

TaskResults resultsOfTask(const MarkSheet &sheet, int column)
{
    TaskResults results;
    const MarkSheet::Column &task = sheet.columns()[column];
    std::map<QString, int> wrongAnswers;
    std::map<QString, int> slips;
    double earned = 0;
    int marked = 0;
    for (const MarkSheet::Row &row : sheet.rows()) {
        if (row.standing != Standing::Counts)
            continue;
        const Mark &mark = row.marks[column];
        const std::optional<double> points = row.finalMarks[column].points;
        results.unanswered += int(!mark.isAnswered);
        results.unmarked += int(!points);
        if (!points || (task.isWritten && task.points == 0))
            continue;
        const double share = task.points > 0 ? *points / task.points : mark.outcome.shareRight();
        ++marked;
        earned += share;
        results.fullMarks += int(share >= 1);
        ++wrongAnswers[mark.wrongAnswer];
        for (const QString &slip : mark.slips)
            ++slips[slip];
    }
    // While only the empty answers have their points, it would look as if everyone had failed.
    if (marked > (results.unmarked > 0 ? results.unanswered : 0))
        results.success = earned / marked;
    results.wrongAnswers = commonest(wrongAnswers);
    results.slips = commonest(slips);
    return results;
}

} // namespace

ClassResults resultsOf(const MarkSheet &sheet)
{
    ClassResults results;
    double total = 0;
    std::set<int> troubled;
    for (const MarkSheet::Row &row : sheet.rows()) {
        if (row.standing == Standing::Undecided || row.standing == Standing::Unreadable)
            troubled.insert(row.person);
        results.alike +=
            int(std::ranges::any_of(row.finalMarks, [](const MarkSheet::FinalMark &mark) {
                return !mark.likeness.isEmpty();
            }));
        results.missing += int(row.standing == Standing::Missing);
        if (row.standing == Standing::Counts) {
            ++results.handIns;
            results.unmarked += row.unmarked();
            total += row.total();
        }
    }
    results.troubled = int(troubled.size());
    if (results.handIns > 0)
        results.average = total / results.handIns;
    for (int column = 0; column < std::ssize(sheet.columns()); ++column)
        results.tasks.push_back(resultsOfTask(sheet, column));
    return results;
}

} // namespace plab
