#include "lessons/page/optionbutton.h"

#include "lessons/plots/drawing/style.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QStyleOptionButton>

namespace plab {

namespace {
constexpr int kPadding = 3;
}

OptionButton::OptionButton(const QString &markdown, const std::vector<Picture> &pictures,
                           bool isOneOfMany, QWidget *parent)
    : QAbstractButton(parent)
{
    m_document.setPictures(pictures);
    m_document.setLessonText(markdown, font());
    setAccessibleName(m_document.worded(markup::toSpoken));
    setCheckable(true);
    setAutoExclusive(isOneOfMany);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int OptionButton::heightForWidth(int width) const
{
    if (m_document.textWidth() != width - indent() - kPadding)
        m_document.setTextWidth(width - indent() - kPadding);
    return int(m_document.size().height()) + 2 * kPadding - 1;
}

void OptionButton::paintEvent(QPaintEvent *)
{
    QStyleOptionButton option;
    option.initFrom(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter.setPen(showsFocus ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
    painter.setBrush(faded(palette().color(QPalette::Highlight), isChecked()    ? 0.13
                                                                 : underMouse() ? 0.06
                                                                                : 0));
    painter.drawRoundedRect(rect().adjusted(1, 0, -1, 0), 5, 5);

    const int side = fontMetrics().height() - 2;
    option.rect = QStyle::visualRect(layoutDirection(), rect(), QRect(6, kPadding + 1, side, side));
    option.state.setFlag(QStyle::State_HasFocus, false);
    option.state |= isChecked() ? QStyle::State_On : QStyle::State_Off;
    style()->drawPrimitive(autoExclusive() ? QStyle::PE_IndicatorRadioButton
                                           : QStyle::PE_IndicatorCheckBox,
                           &option, &painter, this);
    heightForWidth(width());
    painter.translate(isRightToLeft() ? kPadding : indent(), kPadding);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette();
    m_document.documentLayout()->draw(&painter, context);
}

} // namespace plab
