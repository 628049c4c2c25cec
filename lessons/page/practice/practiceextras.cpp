#include "lessons/page/practice/practiceextras.h"

#include "lessons/page/practice/reports.h"
#include "lessons/page/practice/topicbar.h"
#include "lessons/page/richtext.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QGridLayout>

namespace plab {

namespace {

RichText *report(const QString &markdown, QWidget *parent)
{
    auto *text = named("report", new RichText(parent), Tr::tr("Lesson text"));
    text->setFont(styleOf(*parent).scaledFont(1.07));
    text->setLessonText(markdown);
    return text;
}

// It leads to its topic as a link in that text would.
QWidget *topicCard(const TopicRecord &record, RichText &links, QWidget *parent)
{
    const Style style = styleOf(*parent);
    auto *card = new Card(parent);
    const QString address = "practice/" + keyword(record.topic);
    QPushButton *button =
        pushButton("topic-" + keyword(record.topic), rowOf(record.topic).title, card,
                   [&links, address] { emit links.pageRequested(address); });
    button->setAccessibleDescription(standingIn(record));
    QLabel *standing = plainLabel("standing-" + keyword(record.topic), standingIn(record), card);
    setTextColour(*standing, record.mastered ? style.right : style.muted);
    auto *pips = new QLabel(card);
    const int earned = record.mastered ? kRunForMastery : record.run;
    pips->setText(QString("● ").repeated(earned) + QString("○ ").repeated(kRunForMastery - earned));
    pips->setAccessibleName(Tr::tr("%1 of %2 in a row").arg(earned).arg(kRunForMastery));
    setTextColour(*pips, record.mastered ? style.right : style.accent);
    card->setEdge(record.mastered ? faded(style.right, 0.6) : QColor());
    inColumn({button, inRow({{standing, 1}, pips})}, card)->setContentsMargins(12, 12, 12, 10);
    return card;
}

QWidget *overview(const PracticeRecord &record, QWidget *parent)
{
    auto *board = new QWidget(parent);
    RichText *text = report(slipsAndTestText(record), board);
    auto *cards = new QGridLayout;
    cards->setSpacing(10);
    for (const TopicRecord &own : record.topics) {
        cards->addWidget(topicCard(own, *text, board), int(own.topic) / 2, int(own.topic) % 2);
        cards->setColumnStretch(int(own.topic) % 2, 1);
    }
    QWidget::setTabOrder(board->findChildren<QPushButton *>().last(), text);
    QBoxLayout *layout = inColumn({cards, text}, board);
    layout->setContentsMargins(0, 14, 0, 0);
    layout->setSpacing(14);
    return board;
}

QWidget *testResult(MixedTest &test, QWidget *parent)
{
    auto *result = new QWidget(parent);
    RichText *text = report(testText(test), result);
    QPushButton *button = test.record().isTestFinished
                              ? pushButton("another-test", Tr::tr("Take a new test"), result,
                                           [&test] { test.beginAnother(); })
                              : pushButton("finish-test", Tr::tr("Finish the test"), result,
                                           [&test] { test.finish(); });
    makePrimary(*button, !test.record().isTestFinished);
    QBoxLayout *layout = inColumn({text}, result);
    layout->setContentsMargins({});
    layout->addWidget(button, 0, Qt::AlignLeading);
    return result;
}

} // namespace

PageView::Extras practiceExtras(Practice &practice, int page)
{
    if (const std::optional<Topic> topic = Practice::topicOn(page))
        return {.footer = [&practice, topic](const Experiment &experiment, QWidget *parent) {
            return new TopicBar(practice, *topic, experiment, parent);
        }};
    return {[&practice](const Experiment &, QWidget *parent) {
        return overview(practice.record(), parent);
    }};
}

PageView::Extras testExtras(MixedTest &test, int page)
{
    if (page == test.document().pageCount() - 1)
        return {[&test](const Experiment &, QWidget *parent) { return testResult(test, parent); }};
    return {.footer = [&test](const Experiment &, QWidget *parent) {
        return report(
            test.record().isTestFinished
                ? Tr::tr("This test is marked. [Back to your result](page:mixed-test/result)")
                : Tr::tr("There is no help here. Your answers are marked on [the last "
                         "page](page:mixed-test/result)."),
            parent);
    }};
}

} // namespace plab
