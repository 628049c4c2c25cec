#include "lessons/files/course.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/playground.h"

#include <QFileInfo>

namespace plab::course {

namespace {

void markAsBuiltIn(Page &page, const QString &lessonId)
{
    page.isBuiltIn = true;
    // The sandbox's names come from the user's own table.
    page.notation.translatesNames = lessonId != "sandbox";
}

} // namespace

QStringList lessonIds()
{
    return {"neuron",   "perceptron",  "xor-fails",   "two-layer", "hidden-space",  "activations",
            "backprop", "sigmoid-xor", "three-lines", "deeper",    "approximation", "real-data"};
}

bool isOnShortPath(const QString &id)
{
    return !QStringList{"hidden-space", "deeper", "approximation", "real-data"}.contains(id);
}

const Workbook &lesson(const QString &id)
{
    static std::map<QString, Workbook> parsed;
    if (!parsed.contains(id)) {
        Workbook workbook = loadWorkbook(":/course/" + id + ".plab");
        workbook.lesson.id = id;
        for (Page &page : workbook.lesson.pages)
            markAsBuiltIn(page, id);
        parsed[id] = std::move(workbook);
    }
    return parsed[id];
}

QStringList extraIds()
{
    return {"sandbox", "lecture"};
}

const Workbook &sandbox()
{
    return lesson("sandbox");
}

const Lesson &glossary()
{
    return lesson("glossary").lesson;
}

Workbook recognised(Workbook workbook)
{
    for (const QString &id : lessonIds() + extraIds()) {
        for (const Page &own : lesson(id).lesson.pages) {
            for (Page &page : workbook.lesson.pages) {
                if (page.id == own.id && page.title == own.title && page.text == own.text)
                    markAsBuiltIn(page, id);
            }
        }
    }
    return workbook;
}

Workbook open(const QString &source)
{
    if (lessonIds().contains(source) || extraIds().contains(source))
        return lesson(source);
    if (isPlaygroundLink(source))
        return openPlaygroundLink(source);
    if (!QFileInfo::exists(source)) {
        throw Error(Tr::tr("%1 cannot be read: there is no such file or built-in lesson, and it is "
                           "not a link to playground.tensorflow.org.")
                        .arg(source));
    }
    return loadWorkbook(source);
}

} // namespace plab::course
