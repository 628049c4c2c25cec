#include "app/dialogs/marking/columnview.h"

#include "lessons/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace plab {

namespace {

constexpr int kColumnMargin = 14;

} // namespace

ColumnView::ColumnView(std::function<void(Column &)> fill, QWidget *parent)
    : QScrollArea(parent), m_fill(std::move(fill))
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    setWidget(new QWidget);
}

void ColumnView::refresh()
{
    // Room is always left for the scroll bar, so that its coming does not change the lines.
    const int room = contentsRect().width() - verticalScrollBar()->sizeHint().width();
    Column column(styleOf(*this), std::max(200, room - 2 * kColumnMargin));
    m_fill(column);
    m_shown = column.asBlock();
    setAccessibleDescription(m_shown.words.simplified());
    widget()->resize(room, int(m_shown.height) + 2 * kColumnMargin);
    widget()->update();
}

void ColumnView::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    if (widget()->width() != contentsRect().width() - verticalScrollBar()->sizeHint().width())
        refresh();
}

// A scroll area watches its widget's events already.
bool ColumnView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != widget() || event->type() != QEvent::Paint)
        return QScrollArea::eventFilter(watched, event);
    const QRect exposed = static_cast<QPaintEvent *>(event)->rect().translated(0, -kColumnMargin);
    QPainter painter(widget());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kColumnMargin, kColumnMargin);
    if (m_shown.paint)
        m_shown.paint(painter, {double(exposed.top()), double(exposed.bottom())});
    return true;
}

} // namespace plab
