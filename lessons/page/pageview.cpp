#include "lessons/page/pageview.h"

#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"
#include "lessons/page/richtext.h"
#include "lessons/page/taskcard.h"
#include "lessons/widgets/cellgrid.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyle>
#include <QTimer>

namespace plab {

namespace {

QLabel *heading(const QString &text, const QFont &font, QWidget *parent)
{
    QLabel *label = new MarkupLabel(text, MarkupLabel::Fit::Wrap, parent);
    label->setFont(font);

    label->setMinimumWidth(1);
    label->setHidden(text.isEmpty());
    return label;
}

} // namespace

PageView::PageView(Document &document, int pageIndex, const Display &display, const Extras &extras,
                   QWidget *parent)
    : QScrollArea(parent), m_experiment(document, pageIndex, display), m_hasFooter(extras.footer),
      m_isWide(extras.isWide)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto *sheet = new QWidget(viewport());
    m_column = new QWidget(sheet);
    m_scroll = named("reading", new QScrollArea(m_column), Tr::tr("Lesson text and task"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(createReading(document, pageIndex, extras.controls));
    QBoxLayout *columnLayout = inColumn({{m_scroll, 1}}, m_column);
    columnLayout->setContentsMargins({});
    if (m_experiment.hasData()) {
        const Page &page = m_experiment.page();
        m_column->setHidden(page.text.isEmpty() && page.tasks.empty() && !m_controls
                            && document.pageCount() == 1);
        m_experimentView = new ExperimentView(m_experiment, sheet);
    }
    if (extras.footer)
        columnLayout->addWidget(extras.footer(m_experiment, m_column));
    columnLayout->addLayout(createNavigation(document, pageIndex));
    for (const RichText *text : m_column->findChildren<RichText *>())
        connect(text, &RichText::pageRequested, this, &PageView::pageRequested);
    setWidget(sheet);
    m_scroll->installEventFilter(this);
    m_scroll->widget()->installEventFilter(this);
}

// The widgets are deleted first, because they refer to the experiment, which is a member.
PageView::~PageView()
{
    hide();
    m_scroll->widget()->removeEventFilter(this);
    delete takeWidget();
}

bool PageView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest && widget()
        && (watched == widget() || watched == m_scroll->widget()))
        arrange();
    // Keys that would scroll the text scroll the page, where that is what scrolls.
    if (event->type() == QEvent::KeyPress && watched == m_scroll
        && m_scroll->verticalScrollBar()->maximum() == 0 && verticalScrollBar()->maximum() > 0) {
        keyPressEvent(static_cast<QKeyEvent *>(event));
        return event->isAccepted();
    }
    return QScrollArea::eventFilter(watched, event);
}

// A screen reader may have connected since the page was made, as it does just after the launch.
bool PageView::focusNextPrevChild(bool next)
{
    for (RichText *text : findChildren<RichText *>())
        text->refreshAccess();
    return QScrollArea::focusNextPrevChild(next);
}

void PageView::resizeEvent(QResizeEvent *event)
{
    arrange();
    QScrollArea::resizeEvent(event);
}

void PageView::arrange()
{
    const double unit = styleOf(*this).unit();
    const QMargins margins(int(16 * unit), 10, 10, 8);
    const int gap = int(10 * unit);
    const int bar = verticalScrollBar()->sizeHint().width();
    const QWidget &reading = *m_scroll->widget();
    const int leastColumn =
        std::max(reading.minimumSizeHint().width(), m_column->minimumSizeHint().width());
    const QSize leastExperiment =
        m_experimentView ? m_experimentView->minimumSizeHint().expandedTo(QSize(560, 440) * unit)
                         : QSize(0, 0);

    // Cells that take arithmetic get a wider column, as far as the figures can spare it.
    const bool isSheet = m_experiment.page().hasTask<CalculationTask>();
    QRect room = rect() - margins;
    const double spare = (room.width() - gap - leastExperiment.width()) / unit;
    const double columnUnits = m_controls ? 316 : isSheet ? std::clamp(spare, 350.0, 450.0) : 350;
    QRect column = room;
    QRect figures = room;
    column.setWidth(m_column->isHidden() ? -gap
                                         : std::max(leastColumn + bar, int(columnUnits * unit)));
    figures.setLeft(column.left() + column.width() + gap);
    const bool isStacked = m_experimentView && figures.width() < leastExperiment.width();
    // A bar would narrow the text, and so make it too long for the height that it is given here.
    m_scroll->setVerticalScrollBarPolicy(isStacked ? Qt::ScrollBarAlwaysOff
                                                   : Qt::ScrollBarAsNeeded);
    if (!m_experimentView) {
        column.setWidth(std::min(room.width(), int((m_isWide ? 1120 : 620) * unit)));
        column.moveCenter(room.center());
    } else if (isStacked) {
        room.setWidth(std::max(
            {room.width() - bar, leastColumn, m_experimentView->minimumSizeHint().width()}));
        const int around =
            m_column->minimumSizeHint().height() - m_scroll->minimumSizeHint().height();
        column.setSize({room.width(), m_column->isHidden()
                                          ? -gap
                                          : reading.heightForWidth(room.width()) + around});
        figures = {
            room.left(), column.top() + column.height() + gap, room.width(),
            std::max(room.height(),
                     int((m_experimentView->board().panels().size() > 3 ? 580 : 440) * unit))};
    } else if (figures.height() < leastExperiment.height()) {
        figures.setSize({figures.width() - bar, leastExperiment.height()});
    }
    const QRect sheet(0, 0, figures.right() + 1 + margins.right(),
                      figures.bottom() + 1 + margins.bottom());
    widget()->resize(sheet.size());
    m_column->setGeometry(QStyle::visualRect(layoutDirection(), sheet, column));
    if (m_experimentView)
        m_experimentView->setGeometry(QStyle::visualRect(layoutDirection(), sheet, figures));
}

QWidget *PageView::createReading(const Document &document, int pageIndex,
                                 const Factory &makeControls)
{
    const Style style = styleOf(*this);
    const Page &page = document.page(pageIndex);
    const Lesson &lesson = document.lesson();
    auto *reading = new QWidget;
    auto *layout = new QVBoxLayout(reading);
    layout->setContentsMargins(2, 2, 4, 0); // room for the focus ring
    layout->setSpacing(0);

    const qsizetype number = course::lessonIds().indexOf(lesson.id) + 1;
    const QString title = lessonTitle(lesson);
    QLabel *kicker = heading(number > 0 ? Tr::tr("Lesson %1 · %2").arg(number).arg(title) : title,
                             style.scaledFont(0.92, true), reading);
    kicker->setForegroundRole(QPalette::Link);
    kicker->setHidden(title.isEmpty() || lesson.title == page.title);
    layout->addWidget(kicker);
    layout->addSpacing(2);
    layout->addWidget(heading(lessonText(page, page.title), style.scaledFont(1.6, true), reading));
    layout->addSpacing(makeControls && page.sandbox && page.text.isEmpty() ? 0
                                                                           : int(8 * style.unit()));

    auto *text = named("text", new RichText(reading), Tr::tr("Lesson text"));
    text->setFont(style.scaledFont(1.07));
    text->follow(m_experiment);
    text->setLessonText(lessonText(page, page.text));
    layout->addWidget(text);
    if (makeControls)
        layout->addWidget(m_controls = makeControls(m_experiment, reading));
    layout->addSpacing(int(10 * style.unit()));

    for (const PageTask task : tasksOf(page))
        addTask(task.index, *layout);
    layout->addStretch(1);
    return reading;
}

void PageView::addTask(int index, QBoxLayout &layout)
{
    const Style style = styleOf(*this);
    auto *part = new QWidget(layout.parentWidget());
    auto *card = new TaskCard(m_experiment, index, part);
    auto *after =
        named(QString("after-%1").arg(index + 1), new RichText(part), Tr::tr("Lesson text"));
    after->setFont(style.scaledFont(1.07));
    after->follow(m_experiment);
    QBoxLayout *column = inColumn({card, after}, part);
    column->setContentsMargins(0, index > 0 ? int(10 * style.unit()) : 0, 0, 0);
    column->setSpacing(int(10 * style.unit()));
    layout.addWidget(part);
    m_experiment.watch(part, [=, this] {
        const PageTask task{m_experiment.page(), index};
        const bool wasFolded = after->isHidden();
        part->setVisible(isReached(task, m_experiment.work()));
        after->setLessonText(
            isAnswered(task, m_experiment.work()) ? lessonText(task.page, task->after) : QString());
        if (wasFolded && after->isVisible())
            announce(*after, after->spokenText());
    });
    // Both wait until the layouts have taken in the new text.
    connect(card, &TaskCard::reached, this, [this](QWidget *reached) {
        QTimer::singleShot(30, reached, [this, reached] {
            // With room below it, for what may be said of it.
            const int room = int(70 * styleOf(*this).unit());
            for (QScrollArea *area : {m_scroll, static_cast<QScrollArea *>(this)}) {
                const QPoint middle = reached->mapTo(area->widget(), reached->rect().center());
                area->ensureVisible(middle.x(), middle.y(), 0, room + reached->height() / 2);
            }
        });
    });
    connect(card, &TaskCard::grew, this, [this](QWidget *from) {
        QTimer::singleShot(30, from, [this, from] { scrollOnTo(*from); });
    });
}

void PageView::scrollOnTo(const QWidget &part)
{
    const int above = int(90 * styleOf(*this).unit());
    m_scroll->verticalScrollBar()->setValue(part.mapTo(m_scroll->widget(), QPoint()).y() - above);
    const QPoint place = part.mapTo(widget(), QPoint(0, above));
    ensureVisible(place.x(), place.y(), 0, above);
}

QLayout *PageView::createNavigation(const Document &document, int pageIndex)
{
    m_back = pushButton("back", Tr::tr("‹ Back"), this, [this] { emit turnRequested(-1); });
    m_next = pushButton("next", {}, this, [this] { emit turnRequested(1); });
    auto *place = new QLabel(Tr::tr("%1 of %2").arg(pageIndex + 1).arg(document.pageCount()), this);
    place->setForegroundRole(QPalette::PlaceholderText);
    place->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = inRow({m_back, {place, 1}, m_next});
    layout->setContentsMargins(2, 0, 4, 0);

    for (QWidget *widget : QWidgetList{m_back, place, m_next})
        widget->setHidden(m_controls && document.pageCount() == 1 && !m_isWide);
    place->setText(m_isWide ? QString() : place->text());
    m_experiment.watch(m_next, [this] {
        const Page &page = m_experiment.page();
        // Practice goes on with another problem, and not with the next page.
        makePrimary(*m_next, (page.tasks.empty() && (page.sandbox || !m_controls || m_isWide))
                                 || (isTicked(page, m_experiment.work())
                                     && (!m_hasFooter || page.isAssignment)));
    });
    return layout;
}

void PageView::pauseAndCommitEdits()
{
    m_experiment.pause();
    for (PanelBody *panel : findChildren<PanelBody *>())
        panel->finishEditing();
}

PageView::Spot PageView::focusedSpot() const
{
    return m_back->hasFocus() ? Spot::Back : m_next->hasFocus() ? Spot::Next : Spot::Text;
}

void PageView::focusOn(Spot spot)
{
    QWidget *button = spot == Spot::Back ? m_back : m_next;
    (spot != Spot::Text && button->isEnabled() ? button : m_scroll)->setFocus();
}

void PageView::setNavigation(bool hasBack, const QString &nextText)
{
    m_back->setEnabled(hasBack);
    m_next->setEnabled(!nextText.isEmpty());
    m_next->setText(nextText.isEmpty() ? Tr::tr("Next ›") : nextText);
}

} // namespace plab
