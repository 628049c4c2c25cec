#include "lessons/files/marks/roll.h"

#include "lessons/tasks/assignment.h"

#include <QSet>

#include <ranges>

namespace plab {

namespace {

using Roll = std::vector<RollEntry>;

// Under blind marking, Moodle calls everyone "Participant", in the site's language.
void recogniseBlindMarking(Roll &roll)
{
    QSet<QString> names;
    QSet<QString> ids;
    bool isAnyonesName = false;
    for (const RollEntry &entry : roll) {
        if (entry.account && entry.account->site == Site::Moodle) {
            names << entry.account->name;
            ids << entry.account->id;
            isAnyonesName = isAnyonesName || isSameName(entry.student, entry.account->name);
        }
    }
    for (RollEntry &entry : roll) {
        if (entry.account && names.size() == 1 && ids.size() > 1 && !isAnyonesName)
            entry.account->name.clear();
    }
}

void findInGradebook(Roll &roll, const Gradebook &gradebook)
{
    QHash<QString, int> byId;
    QHash<QString, std::vector<int>> byName;
    for (const auto &[place, student] : std::views::enumerate(gradebook.students())) {
        byId[student.id] = int(place);
        if (!student.name.isEmpty())
            byName[nameLookupKey(student.name)].push_back(int(place));
    }
    for (RollEntry &entry : roll) {
        const bool isOfSite = entry.account && entry.account->site == gradebook.site();
        // Canvas gives anonymous work other numbers than those of its gradebook.
        const bool hasListedId =
            isOfSite && (gradebook.site() == Site::Moodle || !entry.account->name.isEmpty());
        const std::vector<int> namesakes = byName.value(nameLookupKey(entry.student));
        if (isOfSite && byId.contains(entry.account->id)) {
            entry.listedAs = byId[entry.account->id];
        } else if (!hasListedId && namesakes.size() == 1) {
            entry.listedAs = namesakes.front();
            entry.notes << Tr::tr("Found in the gradebook by the typed name.");
        } else if (entry.score) {
            entry.notes << (!hasListedId && namesakes.size() > 1
                                ? Tr::tr("Several students in the gradebook have this name.")
                                : Tr::tr("Not in the gradebook."));
        }
    }
}

QString anonymousName(const QString &id)
{
    return Tr::tr("Participant %1").arg(id);
}

void giveName(RollEntry &entry, const Gradebook *gradebook)
{
    const QString listed = entry.listedAs ? gradebook->students()[*entry.listedAs].name : QString();
    entry.name = listed.isEmpty() ? entry.student : listed;
    if (!entry.account)
        return;
    const Account &account = *entry.account;
    if (account.isLate)
        entry.notes << Tr::tr("Late.");
    if (account.name.isEmpty()) {
        entry.name = anonymousName(account.id);
        return;
    }
    const bool agrees =
        isSameName(entry.student, account.name) || isSameName(entry.student, listed);
    entry.name = !listed.isEmpty()                        ? listed
                 : agrees && account.site == Site::Canvas ? entry.student
                                                          : account.name;
    if (!agrees && entry.score && !entry.student.isEmpty())
        entry.notes << Tr::tr("The typed name, %1, is not the site’s.").arg(quoted(entry.student));
}

// Among the hand-ins of one student, in the order in which they were found.
void chooseAmong(std::vector<RollEntry *> own, const QSet<QString> &chosen)
{
    const RollEntry &last = *own.back();
    const int lastSource = last.source;
    const bool areFromSite =
        std::ranges::all_of(own, [](const RollEntry *entry) { return entry->account.has_value(); });
    if (own.size() == 1)
        return;

    const auto isChosen = [&chosen](const RollEntry *entry) {
        return chosen.contains(entry->digest);
    };
    // A later download holds what the student has handed in since.
    const auto isLatest = [&](const RollEntry *entry) {
        return areFromSite && entry->source == lastSource;
    };
    const RollEntry *counted = std::ranges::count_if(own, isChosen) == 1
                                   ? *std::ranges::find_if(own, isChosen)
                               : std::ranges::count_if(own, isLatest) == 1 ? &last
                                                                           : nullptr;
    for (RollEntry *entry : own) {
        entry->hasRival = true;
        if (entry == counted)
            continue;
        entry->standing = counted ? Standing::Replaced : Standing::Undecided;
        entry->notes << (counted ? Tr::tr("%1 is set aside for another file of this student’s.")
                                 : Tr::tr("%1 is one of several files of this student’s. Choose "
                                          "the one that counts."))
                            .arg(quoted(entry->shortName.section(u'/', -1)));
    }
}

void findPersons(Roll &roll)
{
    QHash<QString, int> persons;
    for (RollEntry &entry : roll) {
        const QString key = entry.listedAs  ? QString::number(*entry.listedAs)
                            : entry.account ? entry.account->key() + u'/' + entry.account->name
                                            : QString("file:%1").arg(persons.size());
        if (!persons.contains(key))
            persons.insert(key, int(persons.size()));
        entry.person = persons[key];
    }
}

void dropRepeats(Roll &roll)
{
    QHash<std::pair<int, QString>, const RollEntry *> last;
    for (const RollEntry &entry : roll)
        last[{entry.person, entry.digest}] = &entry;
    Roll kept;
    for (RollEntry &entry : roll) {
        if (entry.digest.isEmpty() || last[{entry.person, entry.digest}] == &entry)
            kept.push_back(std::move(entry));
    }
    roll = std::move(kept);
}

void decideStandings(Roll &roll, const std::vector<QString> &chosen)
{
    std::map<int, std::vector<RollEntry *>> readable;
    for (RollEntry &entry : roll) {
        if (entry.score)
            readable[entry.person].push_back(&entry);
    }
    const QSet<QString> digests(chosen.begin(), chosen.end());
    for (const auto &[person, own] : readable)
        chooseAmong(own, digests);
    for (RollEntry &entry : roll) {
        if (!entry.score && readable.contains(entry.person))
            entry.standing = Standing::Replaced;
    }
}

// Two students of one name have the same personal numbers.
void noteSharedNames(Roll &roll)
{
    QHash<QString, QSet<int>> persons;
    for (const RollEntry &entry : roll) {
        if (entry.score)
            persons[studentKey(entry.student)] << entry.person;
    }
    for (RollEntry &entry : roll) {
        if (entry.score && studentKey(entry.student).isEmpty())
            entry.notes << Tr::tr("No name.");
        else if (entry.score && persons[studentKey(entry.student)].size() > 1)
            entry.notes << Tr::tr("Duplicate name.");
    }
}

void addMissing(Roll &roll, const Gradebook &gradebook)
{
    std::vector<bool> isThere(gradebook.students().size());
    for (const RollEntry &entry : roll) {
        if (entry.listedAs)
            isThere[*entry.listedAs] = true;
    }
    for (const auto &[place, student] : std::views::enumerate(gradebook.students())) {
        if (isThere[place])
            continue;
        RollEntry &entry = roll.emplace_back();
        entry.name = student.name.isEmpty() ? anonymousName(student.id) : student.name;
        entry.standing = Standing::Missing;
        entry.listedAs = int(place);
        entry.person = -1 - int(place);
        entry.notes << Tr::tr("Nothing handed in.");
    }
}

} // namespace

std::vector<RollEntry> rollOf(const std::vector<FoundHandIn> &handIns, const Gradebook *gradebook,
                              const std::vector<QString> &chosen)
{
    Roll roll;
    for (const FoundHandIn &handIn : handIns)
        roll.push_back({handIn, {}, handIn.score ? Standing::Counts : Standing::Unreadable});
    recogniseBlindMarking(roll);
    if (gradebook)
        findInGradebook(roll, *gradebook);
    for (RollEntry &entry : roll)
        giveName(entry, gradebook);
    findPersons(roll);
    dropRepeats(roll);
    decideStandings(roll, chosen);
    noteSharedNames(roll);
    if (gradebook)
        addMissing(roll, *gradebook);
    return roll;
}

} // namespace plab
