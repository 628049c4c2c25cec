#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plab::cli {

void listLessons()
{
    const Arguments args("lessons", Tr::tr("Lists the built-in lessons as JSON."), {}, {});
    QJsonArray lessons;
    for (const QString &id : course::lessonIds() + QStringList("lecture")) {
        const Lesson &lesson = course::lesson(id).lesson;
        lessons << QJsonObject{
            {"id", id}, {"title", lessonTitle(lesson)}, {"pages", int(lesson.pages.size())}};
    }
    print(QJsonDocument(lessons));
}

} // namespace plab::cli
