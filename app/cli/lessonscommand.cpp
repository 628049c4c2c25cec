#include "commands.h"

#include "call.h"
#include "course.h"
#include "lessontexts.h"
#include "tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plab::cli {

void listLessons()
{
    const Call call("lessons", Tr::tr("Lists the built-in lessons as JSON."), {}, {});
    QJsonArray lessons;
    for (const QString &id : course::lessonIds() + QStringList("lecture")) {
        const Lesson &lesson = course::lesson(id).lesson;
        lessons << QJsonObject{
            {"id", id}, {"title", lessonTitle(lesson)}, {"pages", int(lesson.pages.size())}};
    }
    print(QJsonDocument(lessons));
}

} // namespace plab::cli
