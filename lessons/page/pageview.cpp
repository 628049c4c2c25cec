#include "pageview.h"

#include "builder/dataform.h"
#include "builder/networkform.h"
#include "builder/panelsform.h"
#include "builder/trainingform.h"
#include "cellgrid.h"
#include "course.h"
#include "richtext.h"
#include "taskcard.h"
#include "theme.h"
#include "tr.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace plab {

namespace {

QLabel *plainLabel(const QString &text, const QFont &font, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setHidden(text.isEmpty());
    return label;
}

} // namespace

PageView::PageView(Document &document, int pageIndex, const NumberFormat &format, QWidget *parent)
    : QWidget(parent), m_experiment(document, pageIndex, format)
{
    const double unit = styleOf(*this).unit();
    auto *column = new QWidget(this);
    m_scroll = new QScrollArea(column);
    m_scroll->setObjectName("reading");
    m_scroll->setAccessibleName(Tr::tr("Lesson text and task"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(createReading(document, pageIndex));
    auto *columnLayout = new QVBoxLayout(column);
    columnLayout->setContentsMargins({});
    columnLayout->addWidget(m_scroll, 1);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(int(16 * unit), 10, 10, 8);
    layout->setSpacing(int(10 * unit));
    if (m_experiment.hasData()) {
        column->setFixedWidth(int(350 * unit));
        layout->addWidget(column);
        const Page &page = m_experiment.page();
        column->setHidden(page.text.isEmpty() && !page.task && !page.sandbox
                          && document.pageCount() == 1);
        layout->addWidget(m_stage = new Stage(m_experiment, this), 1);
    } else {
        column->setMaximumWidth(int(620 * unit));
        layout->addStretch(1);
        layout->addWidget(column, 100);
        layout->addStretch(1);
    }
    columnLayout->addLayout(createNavigation(document, pageIndex));
}

// The widgets refer to the experiment, which as a member would go before them.
PageView::~PageView()
{
    hide();
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QWidget *PageView::createReading(const Document &document, int pageIndex)
{
    const Style style = styleOf(*this);
    const Page &page = document.page(pageIndex);
    const Lesson &lesson = document.lesson();
    auto *reading = new QWidget;
    auto *layout = new QVBoxLayout(reading);
    layout->setContentsMargins(0, 2, 6, 0);
    layout->setSpacing(0);

    const qsizetype number = course::lessonIds().indexOf(lesson.id) + 1;
    const QString title = lessonText(lesson.title);
    QLabel *kicker =
        plainLabel(number > 0 ? Tr::tr("Lesson %1 · %2").arg(number).arg(title) : title,
                   style.scaledFont(0.92, true), reading);
    kicker->setForegroundRole(QPalette::Link);
    kicker->setHidden(title.isEmpty() || lesson.title == page.title);
    layout->addWidget(kicker);
    layout->addSpacing(2);
    layout->addWidget(plainLabel(lessonText(page.title), style.scaledFont(1.6, true), reading));
    layout->addSpacing(page.sandbox ? 0 : int(8 * style.unit()));

    auto *text = new RichText(reading);
    text->setObjectName("text");
    text->setFont(style.scaledFont(1.07));
    text->setAccessibleName(Tr::tr("Lesson text"));
    text->setLessonText(lessonText(page.text));
    layout->addWidget(text);
    if (page.sandbox) {
        auto *data = new DataForm(m_experiment, reading);
        connect(data, &DataForm::openRequested, this, &PageView::openTableRequested);
        connect(data, &DataForm::pasteRequested, this, &PageView::pasteRequested);
        layout->addWidget(data);
        layout->addWidget(new NetworkForm(m_experiment, reading));
        layout->addWidget(new TrainingForm(m_experiment, reading));
        layout->addWidget(new PanelsForm(m_experiment, reading));
    }
    layout->addSpacing(int(10 * style.unit()));
    if (m_experiment.hasData()) {
        connect(&m_experiment, &Experiment::changed, text,
                [this, text] { text->fill(m_experiment.readout()); });
        text->fill(m_experiment.readout());
    }
    if (page.task) {
        auto *card = new TaskCard(m_experiment, reading);
        layout->addWidget(card);
        connect(card, &TaskCard::grew, this, [this] {
            // After the layouts have taken in the new text.
            QTimer::singleShot(30, m_scroll, [bar = m_scroll->verticalScrollBar()] {
                bar->setValue(bar->maximum());
            });
        });
    }
    layout->addStretch(1);
    return reading;
}

QLayout *PageView::createNavigation(const Document &document, int pageIndex)
{
    m_back = new QPushButton(Tr::tr("‹ Back"), this);
    m_back->setObjectName("back");
    m_next = new QPushButton(this);
    m_next->setObjectName("next");
    auto *place = new QLabel(Tr::tr("%1 of %2").arg(pageIndex + 1).arg(document.pageCount()), this);
    place->setForegroundRole(QPalette::PlaceholderText);
    place->setAlignment(Qt::AlignCenter);
    auto *layout = new QHBoxLayout;
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(m_back);
    layout->addWidget(place, 1);
    layout->addWidget(m_next);

    for (QWidget *widget : std::initializer_list<QWidget *>{m_back, place, m_next})
        widget->setHidden(m_experiment.page().sandbox && document.pageCount() == 1);
    connect(m_back, &QPushButton::clicked, this, &PageView::backRequested);
    connect(m_next, &QPushButton::clicked, this, &PageView::nextRequested);
    const auto refresh = [this] {
        makePrimary(*m_next, !m_experiment.page().task || m_experiment.work().answer.solved);
    };
    connect(&m_experiment, &Experiment::changed, m_next, refresh);
    refresh();
    return layout;
}

void PageView::settle()
{
    m_experiment.holdStill();
    for (CellGrid *grid : findChildren<CellGrid *>())
        grid->finishEditing();
}

void PageView::setWaysOn(bool hasBack, const QString &nextText)
{
    m_back->setEnabled(hasBack);
    m_next->setEnabled(!nextText.isEmpty());
    m_next->setText(nextText.isEmpty() ? Tr::tr("Next ›") : nextText);
}

} // namespace plab
