#include "lessons/tasks/assignment.h"

#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/tasks/practice/freshnumbers.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace plab {

namespace {

Task withoutKey(Task task)
{
    task.recorded = task.needsAnswer() || task.as<SetWeightsTask>();
    task.solution.reset();
    task.success.clear();
    task.after.clear();
    if (auto *point = task.as<PlacePointTask>())
        point->at.clear();
    task.fresh = false;
    if (auto *budget = task.as<NetworkTask>())
        budget->forgivesEpochs = false;
    for (TaskOption &option : task.options())
        option = {option.text};
    for (TaskBlank &blank : task.blanks())
        blank = {blank.label};
    return task;
}

} // namespace

Workbook forStudents(Lesson lesson)
{
    lesson.id.clear();
    lesson.student.clear();
    lesson.assignment = true;
    for (Page &page : lesson.pages) {
        page.isAssignment = true;
        for (Task &task : page.tasks)
            task = withoutKey(task);
        // A picture may belong to the solution.
        page = withoutUnusedPictures(std::move(page));
    }
    return {lesson, std::vector<Work>(lesson.pages.size())};
}

QString keyFault(const Page &page)
{
    if (!page.hasTask(&Task::hasTypedAnswer) || !page.hasTask(&Task::drawsNumbers))
        return {};
    return Tr::tr("This task draws other numbers, but one of its answers is a typed number, which "
                  "would stay the same. Choose a quantity as the answer, or draw no numbers.");
}

bool isForStudents(const Lesson &lesson)
{
    return lesson.assignment || !lesson.student.isEmpty()
           || std::ranges::any_of(lesson.pages,
                                  [](const Page &page) { return page.hasTask(&Task::recorded); });
}

QString studentKey(const QString &name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

Page personalised(Page page, const QString &name)
{
    if (!page.hasTask(&Task::personal))
        return page;
    const QString key = studentKey(name) + u'\n' + page.id;
    const QByteArray digest = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256);
    return withOwnNumbers(std::move(page), qFromBigEndian<quint64>(digest.constData()));
}

Workbook withStudent(Workbook assignment, const QString &name)
{
    assignment.lesson.student = name.simplified();
    for (Page &page : assignment.lesson.pages)
        page = personalised(std::move(page), name);
    return assignment;
}

} // namespace plab
