#include "app/window/frontboard.h"

#include "app/dialogs/manual.h"
#include "app/platform/preferences.h"
#include "app/window/storypicture.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QGridLayout>

namespace plab {

namespace {

// Later, because turning the page destroys the button that asked for it.
auto goingTo(MainWindow &window, const QString &address)
{
    return [&window, address] {
        QTimer::singleShot(0, &window, [&window, address] { window.followLink(address); });
    };
}

QLayout *story(MainWindow &window, QWidget *parent)
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &lesson, const QString &id, const QString &title,
                         const QString &caption) {
        const Document &document = *window.documents().builtIn(lesson);
        auto *picture = new StoryPicture(document.page(document.pageWithId(id)), title, caption,
                                         preferences::isAnimated(), parent);
        picture->setObjectName("story-" + lesson);
        QObject::connect(picture, &QAbstractButton::clicked, goingTo(window, lesson));
        row->addWidget(picture, 1);
    };
    add("xor-fails", "epoch-by-epoch", Tr::tr("One line fails"),
        Tr::tr("Lesson 3: a perceptron never settles."));
    add("two-layer", "four-rows", Tr::tr("Two lines work"),
        Tr::tr("Lesson 4: a hidden layer, set by hand."));
    add("sigmoid-xor", "learn", Tr::tr("A network learns"),
        Tr::tr("Lesson 8: it finds the lines itself."));
    return row;
}

// It leads to the lesson's first page that is not done.
QPushButton *lessonButton(MainWindow &window, int index, QWidget *parent)
{
    const QString id = course::lessonIds()[index];
    const Document &document = *window.documents().builtIn(id);
    QStringList open;
    for (int page = 0; page < document.pageCount(); ++page) {
        if (!window.documents().isDone(document, page))
            open << document.page(page).id;
    }
    const QString title = markup::toPlain(lessonTitle(document.lesson()));
    const QString progress = open.isEmpty() ? Tr::tr("✓ Finished")
                                            : Tr::tr("%1 of %2 pages done")
                                                  .arg(document.pageCount() - open.size())
                                                  .arg(document.pageCount());
    QPushButton *button =
        pushButton("lesson-" + id, {}, parent, goingTo(window, id + u'/' + open.value(0)));
    button->setAccessibleName(Tr::tr("Lesson %1 · %2").arg(index + 1).arg(title));
    button->setAccessibleDescription(progress);
    const Style style = styleOf(*parent);
    QLabel *name = plainLabel({}, QString("%1  %2").arg(index + 1).arg(title), button);
    QLabel *standing = plainLabel("progress-" + id, progress, button);
    standing->setFont(style.smallFont());
    setTextColour(*standing, open.isEmpty() ? style.right : style.muted);
    QBoxLayout *layout = inColumn({name, standing}, button);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->setSpacing(0);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    button->setMinimumHeight(int(46 * style.unit()));
    return button;
}

QWidget *frontBoard(MainWindow &window, QWidget *parent)
{
    const int columns = preferences::textSize() > 100 ? 2 : 4;
    auto *board = new QWidget(parent);
    QLayout *pictures = story(window, board);
    auto *lessons = new QGridLayout;
    lessons->setSpacing(6);
    for (int index = 0; index < course::lessonIds().size(); ++index)
        lessons->addWidget(lessonButton(window, index, board), index / columns, index % columns);
    QBoxLayout *others =
        inRow({pushButton("to-practice", Tr::tr("Practice"), board, goingTo(window, "practice")),
               pushButton("to-sandbox", Tr::tr("Experiment in the sandbox"), board,
                          goingTo(window, "sandbox")),
               pushButton("to-lecture", Tr::tr("Teachers: the lecture"), board,
                          goingTo(window, "lecture")),
               pushButton("to-guide", Tr::tr("Teachers: the guide"), board,
                          [&window] { showManual(&window, "teachers-guide"); })});
    QBoxLayout *layout = inColumn({pictures, lessons, others}, board);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->setSpacing(10);
    return board;
}

} // namespace

PageView::Extras frontPageExtras(MainWindow &window)
{
    return {.controls = [&window](const Experiment &,
                                  QWidget *parent) { return frontBoard(window, parent); },
            .isWide = true};
}

} // namespace plab
