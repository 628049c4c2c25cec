#include "app/window/storypicture.h"

#include "lessons/plots/drawing/text.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/widgets/theme.h"

#include <QPainter>

namespace plab {

namespace {

constexpr int kEpochsInATick = 2;
constexpr int kTicksOfRest = 60;

} // namespace

StoryPicture::StoryPicture(const Page &page, const QString &title, const QString &caption,
                           bool isAnimated, QWidget *parent)
    : QAbstractButton(parent), m_run(page.variants.front().setup), m_end{page.epochs},
      m_figure(makeFigure(Panel::InputPlane, page.optionsOf(Panel::InputPlane)))
{
    setAccessibleName(title);
    setAccessibleDescription(caption);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_timer, &QTimer::timeout, this, &StoryPicture::advance);
    if (isAnimated)
        m_timer.start(m_run.setup().training.rule == Rule::Backprop ? 40 : 1100);
    else if (m_run.setup().learns())
        m_run.seek(m_end);
}

QSize StoryPicture::sizeHint() const
{
    return QSize(260, 310) * styleOf(*this).unit();
}

void StoryPicture::advance()
{
    const Setup &setup = m_run.setup();
    if (!setup.learns())
        m_view.row = (m_view.row + 1) % setup.data->rows();
    else if (m_run.position() < m_end)
        m_run.seek(m_run.ahead(setup.training.goesRowByRow() ? 1 : kEpochsInATick));
    else if (setup.training.goesRowByRow() || ++m_rest % kTicksOfRest == 0)
        m_run.seek({});
    else
        return;
    update();
}

void StoryPicture::paintEvent(QPaintEvent *)
{
    const Style style = styleOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(underMouse() ? style.pen(style.accent, 2) : style.pen(style.rule, 1));
    painter.setBrush(style.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);

    const double edge = 10 * style.unit();
    QRectF room = QRectF(rect()).adjusted(edge, edge, -edge, -edge);
    const auto write = [&](const QString &text, const Font &font, const QColor &colour) {
        for (const QString &line : wrapText(text, font, room.width())) {
            const double height = 1.35 * font.pixelSize();
            drawText(painter, {room.left(), room.top(), room.width(), height}, Qt::AlignHCenter,
                     line, font, colour);
            room.setTop(room.top() + height);
        }
    };
    write(accessibleName(), style.scaledFont(1.2, true), style.accent);
    write(accessibleDescription(), style.smallFont(), style.muted);

    const Snapshot snapshot(m_run, m_view, Pace::Update);
    Scene scene{{snapshot, {}, {{Part::Legend, Part::RowNumbers}}}, style};
    scene.pixelsPerUnit = devicePixelRatio() / 2;
    m_figure->paint(painter, room.adjusted(0, edge / 2, 0, 0), scene);
}

} // namespace plab
