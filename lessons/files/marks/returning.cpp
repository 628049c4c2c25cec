#include "lessons/files/marks/returning.h"

#include <QSet>

#include <ranges>

namespace plab {

namespace {

// Gathers the students for whom each sentence holds. A sentence has %1 for their names.
class Reasons
{
public:
    void add(const QString &sentence, const MarkSheet::Row &row)
    {
        const QString name = quoted(row.name.isEmpty() ? row.shortName : row.name);
        if (m_named.contains({sentence, row.person}))
            return;
        m_named.insert({sentence, row.person});
        m_names[sentence] << name;
    }

    QStringList sentences() const
    {
        constexpr int kMostNamed = 8;
        QStringList all;
        for (auto [sentence, names] : m_names) {
            if (names.size() > kMostNamed + 1)
                names = names.first(kMostNamed)
                        << Tr::tr("and %1 more").arg(names.size() - kMostNamed);
            all << sentence.arg(names.join(", "));
        }
        return all;
    }

private:
    std::map<QString, QStringList> m_names;
    QSet<std::pair<QString, int>> m_named;
};

// Work that came by mail can go back through Moodle too, in the form of the others.
QString prefixOf(const MarkSheet::Row &row, const MarkSheet &sheet, const QString &moodleEnding)
{
    if (row.account)
        return row.account->prefix;
    if (!row.listedAs || sheet.gradebook()->site() != Site::Moodle)
        return {};
    const Gradebook::Student &student = sheet.gradebook()->students()[*row.listedAs];
    return safeFileName(QString(student.name).replace(u'_', u' ') + u'_' + student.id)
           + moodleEnding;
}

} // namespace

FilledGradebook filledGradebook(const MarkSheet &sheet, const QString &column)
{
    const Gradebook &gradebook = *sheet.gradebook();
    std::map<int, double> scores;
    Reasons reasons;
    bool isAnyListed = false;
    for (const MarkSheet::Row &row : sheet.rows()) {
        isAnyListed = isAnyListed || (row.listedAs && row.standing != Standing::Missing);
        if (row.standing == Standing::Replaced)
            continue;
        const QString earlier = row.listedAs ? gradebook.gradeOf(*row.listedAs, column) : QString();
        if (earlier.toUpper() == "EX")
            reasons.add(Tr::tr("Excused in the gradebook, and left so: %1."), row);
        else if (row.standing == Standing::Missing)
            reasons.add(Tr::tr("No grade, since nothing was handed in: %1."), row);
        else if (row.standing == Standing::Unreadable)
            reasons.add(Tr::tr("No grade, since the file is no hand-in or cannot be read: %1."),
                        row);
        else if (!row.listedAs)
            reasons.add(Tr::tr("No grade, since they were not found in the gradebook: %1."), row);
        else if (row.standing == Standing::Undecided)
            reasons.add(Tr::tr("No grade until you choose which of their hand-ins counts: %1."),
                        row);
        else if (!row.hasGrade())
            reasons.add(Tr::tr("No grade yet, since an answer is still to be marked: %1."), row);
        else
            scores[*row.listedAs] = row.total();
        if (row.listedAs && scores.contains(*row.listedAs) && !earlier.isEmpty())
            reasons.add(Tr::tr("This column already has a grade, which is replaced, for: %1."),
                        row);
    }
    if (!isAnyListed && std::ranges::any_of(sheet.rows(), [](const MarkSheet::Row &row) {
            return row.score.has_value();
        }))
        throw Error(Tr::tr("None of the students who handed in is in this gradebook. It may be "
                           "that of another course or assignment."));
    return {gradebook.filled(column, scores, sheet.outOf()), int(scores.size()),
            reasons.sentences()};
}

FeedbackPlan feedbackPlan(const MarkSheet &sheet)
{
    QString moodleEnding = "_assignsubmission_file_";
    bool isFromSite = false;
    for (const MarkSheet::Row &row : sheet.rows()) {
        isFromSite = isFromSite || row.account;
        if (const QString prefix = row.account ? row.account->prefix : QString();
            prefix.contains("_assignsubmission_file"))
            moodleEnding = prefix.mid(prefix.lastIndexOf("_assignsubmission_file"));
    }
    FeedbackPlan plan;
    Reasons reasons;
    QHash<QString, int> uses; // of each name, as a system that ignores case sees it
    for (const auto &[index, row] : std::views::enumerate(sheet.rows())) {
        if (row.standing == Standing::Undecided)
            reasons.add(Tr::tr("No feedback until you choose which of their hand-ins counts: %1."),
                        row);
        if (row.standing != Standing::Counts)
            continue;
        if (!row.hasGrade())
            reasons.add(
                Tr::tr("The feedback has no total, since an answer is still to be marked: %1."),
                row);
        const QString prefix = prefixOf(row, sheet, moodleEnding);
        if (prefix.isEmpty() && isFromSite)
            reasons.add(Tr::tr("The site cannot match their feedback, so take it from the zip and "
                               "send it yourself: %1."),
                        row);
        QString name = prefix.isEmpty()
                           ? safeFileName(row.name.isEmpty() ? row.shortName : row.name)
                           : prefix + "feedback";
        while (const int earlier = uses[name.toCaseFolded()]++)
            name += QString(" (%1)").arg(earlier + 1);
        plan.files.push_back({int(index), name + ".pdf"});
    }
    plan.remarks = reasons.sentences();
    if (plan.files.empty())
        throw Error(
            (QStringList(Tr::tr("There is no hand-in to write feedback for.")) + plan.remarks)
                .join(u' '));
    return plan;
}

} // namespace plab
