#include "widgetstyle.h"

#include "style.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace plab {

namespace {

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property(WidgetStyle::kPrimary).toBool()
           && option.state & QStyle::State_Enabled;
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButtonFace(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const QPalette &palette = option.palette;
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    const bool primary = isPrimary(option, widget);
    const bool isOn = option.state & QStyle::State_On;
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QRectF face = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(primary || isOn ? accent : palette.color(QPalette::Mid));
    painter.setBrush(primary ? accent : palette.color(QPalette::Base));
    painter.drawRoundedRect(face, 6, 6);
    const double wash = option.state & QStyle::State_Sunken || isOn ? 0.18 : isHovered ? 0.09 : 0;
    painter.setBrush(faded(primary ? palette.color(QPalette::Base) : accent, wash));
    painter.setPen(hasKeyboardFocus(option) ? QPen(palette.color(QPalette::Text), 2)
                                            : QPen(Qt::NoPen));
    painter.drawRoundedRect(face, 6, 6);
    painter.restore();
}

} // namespace

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                QPainter *painter, const QWidget *widget) const
{
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
        drawButtonFace(*option, *painter, widget);
    else if (element != PE_FrameFocusRect || !widget
             || !(widget->inherits("QPushButton") || widget->inherits("QToolButton")))
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's own outline is too faint to find in a dark palette.
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double rounding = element == PE_IndicatorCheckBox ? 1 : box.width() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(
            option->state & State_Enabled ? QPalette::PlaceholderText : QPalette::Mid));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, rounding, rounding);
        painter->restore();
    }
}

void WidgetStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (element != CE_PushButtonLabel || !button || !isPrimary(*option, widget))
        return QProxyStyle::drawControl(element, option, painter, widget);
    QStyleOptionButton label = *button;
    label.palette.setColor(QPalette::ButtonText, label.palette.color(QPalette::HighlightedText));
    if (!label.icon.isNull())
        label.icon = label.icon.pixmap(label.iconSize, widget->devicePixelRatio(), QIcon::Selected);
    QProxyStyle::drawControl(element, &label, painter, widget);
}

void WidgetStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    if (control != CC_Slider)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QPalette &palette = option->palette;
    const QColor colour =
        palette.color(option->state & State_Enabled ? QPalette::Highlight : QPalette::Mid);
    const QPointF knob = QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center();
    QPointF start(option->rect.left() + 4, knob.y());
    QPointF end(option->rect.right() - 3, knob.y());
    if (option->direction == Qt::RightToLeft)
        std::swap(start, end);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(palette.color(QPalette::Mid), 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(knob, end);
    painter->setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(start, knob);
    painter->setPen(
        QPen(palette.color(hasKeyboardFocus(*option) ? QPalette::Text : QPalette::Base), 2));
    painter->setBrush(colour);
    painter->drawEllipse(knob, 6.5, 6.5);
    painter->restore();
}

QSize WidgetStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                    const QSize &contents, const QWidget *widget) const
{
    const int line = option ? option->fontMetrics.height() : 0;
    if (type == CT_PushButton)
        return {contents.width() + line + 6, line + 15};
    if (type == CT_ComboBox || type == CT_LineEdit || type == CT_SpinBox)
        return QProxyStyle::sizeFromContents(type, option, contents, widget)
            .expandedTo({0, line + 10});
    if (type == CT_ToolButton && !(option->state & State_AutoRaise))
        return {std::max(contents.width() + 8, line + 15), line + 15};
    return QProxyStyle::sizeFromContents(type, option, contents, widget);
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *result) const
{
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace plab
