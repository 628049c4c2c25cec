#include "lessons/page/practice/reports.h"

#include "lessons/base/numberformat.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/unfolding.h"
#include "lessons/files/course.h"
#include "lessons/tasks/calculationsheet.h"

namespace plab {

namespace {

QString linkTo(const QString &address, const QString &text)
{
    return QString("[%1](page:%2)").arg(text, address);
}

QStringList slipsOn(const Page &page, const Work &work)
{
    QStringList titles;
    if (page.hasTask<CalculationTask>()) {
        for (const Diagnosis &step : CalculationSheet({page}, work, {}).judge(work.answer(0))) {
            if (step.slip)
                titles << rowOf(*step.slip).title;
        }
    }
    titles.removeDuplicates();
    return titles;
}

QString waysBack(Topic topic)
{
    const QString address = rowOf(topic).taughtOn;
    const std::vector<Page> &pages = course::lesson(address.section(u'/', 0, 0)).lesson.pages;
    const Page &page = *std::ranges::find(pages, address.section(u'/', 1), &Page::id);
    return QStringList{linkTo("mixed-test/" + keyword(topic), Tr::tr("See your answer")),
                       linkTo(address, Tr::tr("Reread “%1”").arg(lessonText(page, page.title))),
                       linkTo("practice/" + keyword(topic), Tr::tr("Practise it"))}
        .join(" · ");
}

QString resultText(const MixedTest &test)
{
    QStringList right;
    QStringList weak;
    for (const TopicRecord &own : test.record().topics) {
        const QString title = rowOf(own.topic).title;
        if (own.tested == 1) {
            right << "- ✓ " + title;
            continue;
        }
        const QStringList slips =
            slipsOn(test.document().page(int(own.topic)), test.document().work(int(own.topic)));
        weak << Tr::tr("**%1**: %2 right.")
                        .arg(title,
                             NumberFormat().percent(std::floor(100 * own.tested.value_or(0)) / 100))
                    + (slips.isEmpty() ? QString()
                                       : u' ' + Tr::tr("Watch for: %1.").arg(slips.join("; ")))
                    + "  \n" + waysBack(own.topic);
    }
    QStringList parts{Tr::tr("You got %1 of the %2 problems wholly right.")
                          .arg(right.size())
                          .arg(test.record().topics.size()),
                      right.join(u'\n')};
    if (!weak.isEmpty())
        parts << "### " + Tr::tr("What to revisit") << weak;
    return parts.join("\n\n");
}

} // namespace

QString standingIn(const TopicRecord &record)
{
    if (record.mastered)
        return Tr::tr("✓ Mastered");
    if (record.stage == Stage::Alone || record.run > 0)
        return Tr::tr("%1 of %2 in a row").arg(record.run).arg(kRunForMastery);
    return record.stage == Stage::Faded ? Tr::tr("Working with help")
                                        : Tr::tr("Begin with an example");
}

QString slipsAndTestText(const PracticeRecord &record)
{
    constexpr int kMostSlips = 3;
    QStringList lines;
    if (!record.slips.empty())
        lines << "### " + Tr::tr("Your commonest slips");
    for (int place = 0; place < std::min<int>(kMostSlips, int(record.slips.size())); ++place)
        lines << "- "
                     + Tr::tr("%1: %n time(s)", nullptr, record.slips[place].count)
                           .arg(rowOf(record.slips[place].slip).title);
    lines << QString()
          << Tr::tr("The [mixed test](page:mixed-test) has one problem of each topic and no help, "
                    "and ends with what to revisit. For an exercise from your own book, use [Check "
                    "my homework](page:homework).");
    return lines.join(u'\n');
}

QString testText(const MixedTest &test)
{
    if (test.record().isTestFinished)
        return resultText(test);
    QStringList open;
    for (const Topic topic : allOf<Topic>()) {
        if (!isTicked(test.document().page(int(topic)), test.document().work(int(topic))))
            open << "- " + linkTo("mixed-test/" + keyword(topic), rowOf(topic).title);
    }
    const QString ending = Tr::tr("Finish the test to have it marked, and to see what to revisit.");
    return open.isEmpty() ? ending
                          : Tr::tr("These problems are not fully answered yet:") + "\n\n"
                                + open.join(u'\n') + "\n\n" + ending;
}

} // namespace plab
