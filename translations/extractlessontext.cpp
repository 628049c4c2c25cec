// Writes the built-in lessons' text as C++ that lupdate can read. Nothing compiles the result.

#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"

#include <QRegularExpression>
#include <QSet>

using namespace plab;

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    // A formula such as "$w_1$" reads the same in every language, unless it has a point or a comma.
    const QRegularExpression language(R"([A-Za-z]{2}|\d\.\d|,)");
    QString code;
    QSet<QString> seen;
    for (const QString &id : course::lessonIds() + course::extraIds() + QStringList("glossary")) {
        const auto add = [&](const QString &text, const QString &place) {
            if (!markup::toPlain(text).contains(language) || seen.contains(text))
                return;
            seen << text;
            QString literal = text;
            literal.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
            code += QString("//: %1, %2\nQT_TRANSLATE_NOOP(\"lessons\", \"%3\");\n")
                        .arg(id, place, literal);
        };
        Lesson lesson = course::lesson(id).lesson;
        forEachText(lesson, add);
        for (const Page &page : lesson.pages) {
            for (const Variant &variant : page.variants) {
                const Dataset::Source &data = variant.setup.data->source();
                for (const std::string &name : data.inputNames)
                    add(QString::fromStdString(name), page.id + ": an input");
                for (const std::string &name : data.classNames)
                    add(QString::fromStdString(name), page.id + ": a class");
            }
        }
    }
    writeFile(QString::fromLocal8Bit(argv[1]), code.toUtf8());
}
