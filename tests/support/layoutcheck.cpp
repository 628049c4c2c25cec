#include "tests/support/layoutcheck.h"

#include "lessons/files/course.h"
#include "lessons/widgets/markuplabel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>

namespace plab::testing {

namespace {

QString nameOf(const QWidget &widget)
{
    return widget.metaObject()->className()
           + QString(" “%1%2”").arg(widget.objectName(),
                                    widget.property("text").toString().left(40));
}

} // namespace

QStringList onEveryPage(WindowDriver &driver, const std::function<QStringList()> &check)
{
    QStringList faults;
    for (const QString &lesson : course::lessonIds() + course::extraIds()) {
        for (const Page &page : course::lesson(lesson).lesson.pages) {
            driver.goTo(lesson, page.id);
            QCoreApplication::processEvents();
            for (const QString &fault : check())
                faults << QString("%1/%2: %3").arg(lesson, page.id, fault);
        }
    }
    return faults;
}

QStringList openingFaults(const WindowDriver &driver)
{
    QStringList faults;
    if (driver.window().page().verticalScrollBar()->maximum() > 0)
        faults << "the page scrolls";
    const auto &reading = driver.find<QScrollArea>("reading");
    const auto *task = reading.findChild<QWidget *>("task");
    const QWidget *question = task ? task->findChild<QTextBrowser *>() : reading.widget();
    if (question->mapTo(reading.widget(), question->rect().bottomLeft()).y() > reading.height())
        faults << "the first question is out of sight";
    return faults;
}

QStringList layoutFaults(const QWidget &window)
{
    QStringList faults;
    QList<std::pair<const QWidget *, QRect>> placed;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (const auto *area = qobject_cast<const QScrollArea *>(widget);
            area && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff
            && area->horizontalScrollBar()->maximum() > 0)
            faults << "cut off at the side: " + nameOf(*widget);
        const auto *label = qobject_cast<const QLabel *>(widget);
        if ((!label && !qobject_cast<const QAbstractButton *>(widget))
            || widget->property("text").toString().isEmpty())
            continue;
        // A label with formulas shrinks a little to fit its line.
        const bool fits = dynamic_cast<const MarkupLabel *>(label) && !label->wordWrap()
                              ? 0.72 * label->sizeHint().width() <= label->width()
                          : label && label->wordWrap()
                              ? label->heightForWidth(label->width()) <= label->height()
                              : widget->fontMetrics().horizontalAdvance(
                                    label && label->textFormat() == Qt::RichText
                                        ? QString()
                                        : widget->property("text").toString().remove(u'&'))
                                    <= widget->width();
        if (!fits || !widget->parentWidget()->rect().contains(widget->geometry()))
            faults << "cut off: " + nameOf(*widget);
        for (const auto &[other, place] : placed) {
            if (other->parent() == widget->parent() && place.intersects(widget->geometry()))
                faults << nameOf(*widget) + " overlaps " + nameOf(*other);
        }
        placed.emplace_back(widget, widget->geometry());
    }
    return faults;
}

} // namespace plab::testing
