#include "lessons/files/plab/format1.h"

#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/diskfile.h"
#include "lessons/tasks/taskcheck.h"

#include <QHash>
#include <QRegularExpression>

namespace plab {

namespace {

// The star that opens italics, their text, and any digits or scripts that follow.
QString withItalicsAsFormulas(const QString &label)
{
    static const QRegularExpression italics(R"(\*([^*]*)(?:\*([0-9₀-₉⁰¹²³⁴-⁹ⱼ]*)|$))");
    QString rewritten;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : italics.globalMatch(label)) {
        QString text = match.captured(1);
        if (text.size() != 1 || !text[0].isLetter())
            text = "\\textit{"
                   + text.replace(u'\\', "\\backslash ")
                         .replace(QRegularExpression("([{}$])"), R"(\\1)")
                   + u'}';
        rewritten += markup::literal(label.sliced(done, match.capturedStart() - done)) + u'$' + text
                     + match.captured(2) + u'$';
        done = match.capturedEnd();
    }
    return rewritten + markup::literal(label.sliced(done));
}

} // namespace

QString rewrittenFormat1Title(const QString &title)
{
    return markup::literal(title);
}

void rewriteFormat1Texts(Page &page)
{
    static const QRegularExpression bareDollar(R"((?<!\\)\$)");
    forEachText(page, [](QString &text, const QString &place) {
        if (place.startsWith("label"))
            text = withItalicsAsFormulas(text);
        else if (place.startsWith("title") || place == u"tab")
            text = rewrittenFormat1Title(text);
        else
            text.replace(bareDollar, "\\$");
    });
}

Workbook fromFormat1(Workbook workbook)
{
    const bool isHandIn = workbook.lesson.assignment && !workbook.lesson.student.isEmpty();
    for (std::size_t index = 0; index < workbook.work.size(); ++index) {
        Page &page = workbook.lesson.pages[index];
        // Format 1 saved the start of the student's run in place of the page's own.
        page.studentStart = isHandIn && !page.variants.empty();
        if (page.tasks.empty())
            continue;
        Task &task = page.tasks.front();
        // Marking in format 1 ignored max_epochs, and gave no points for a written answer.
        if (auto *budget = task.as<NetworkTask>())
            budget->forgivesEpochs = budget->maxEpochs && !workbook.lesson.assignment;
        if (task.as<WrittenTask>())
            task.points = 0;
        // A task was all or nothing, and a calculation in a blank was no answer.
        task.partial = !task.hasBlanks();
        task.arithmetic = !task.hasBlanks() || !isHandIn;
        if (auto *numbers = task.as<NumbersTask>())
            numbers->tolerance = numbers->tolerance.value_or(kUsualTolerance);
        // A student's numbers were the first that were drawn.
        task.screened = !task.personal || !workbook.lesson.assignment;
        // The attempt behind a tick was not kept, so only what the file holds can be marked.
        Work &work = workbook.work[index];
        if (!isHandIn || !std::exchange(work.answers[0].solved, false))
            continue;
        if (task.recorded && !task.needsAnswer())
            work = withWeightsRecorded({page}, work);
        work = withTicks(page, work);
    }
    return workbook;
}

FirstEdition firstEditionOf(const QString &lesson, const QString &page)
{
    // Each line is "LESSON/PAGE.FINGERPRINT FORMAT-1-FINGERPRINT".
    static const QHash<QString, FirstEdition> pages = [] {
        QHash<QString, FirstEdition> all;
        for (const QString &line :
             QString::fromUtf8(readFile(":/course/format-1-progress.txt")).split(u'\n')) {
            const QString names = line.section(u'.', 1).trimmed();
            all[line.section(u'.', 0, 0)] = {names.section(u' ', 0, 0), names.section(u' ', 1)};
        }
        return all;
    }();
    return pages.value(lesson + u'/' + page);
}

} // namespace plab
