#include "lessons/widgets/widgetstyle.h"

#include "lessons/plots/drawing/style.h"
#include "lessons/widgets/focusring.h"
#include "lessons/widgets/screenreader.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace plab {

namespace {

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property(kPrimaryProperty).toBool()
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

// Fusion's own outline is too faint to tell a field or a box from its ground.
void drawOutline(const QStyleOption &option, QPainter &painter, double rounding)
{
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool hasFocus = option.state & QStyle::State_HasFocus;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.palette.color(!isEnabled ? QPalette::Mid
                                        : hasFocus ? QPalette::Highlight
                                                   : QPalette::Dark));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
    painter.restore();
}

constexpr int kRingWidth = 2;

int lineOf(const QStyleOption *option, const QWidget *widget)
{
    return option ? option->fontMetrics.height()
                  : QFontMetrics(widget ? widget->font() : QFont()).height();
}

struct WidgetStyle : QProxyStyle
{
    WidgetStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
            drawButtonFace(*option, *painter, widget);
        else if (element != PE_FrameFocusRect || !qobject_cast<const QAbstractButton *>(widget))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || element == PE_Frame)
            drawOutline(*option, *painter, 2);
        else if (element == PE_IndicatorRadioButton)
            drawOutline(*option, *painter, option->rect.width() / 2.0);
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        // Its mask leaves only the ring.
        if (element == CE_FocusFrame)
            return painter->fillRect(option->rect, option->palette.color(QPalette::Text));
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (element != CE_PushButtonLabel || !button)
            return QProxyStyle::drawControl(element, option, painter, widget);
        QStyleOptionButton label = *button;
        // Right to left, Qt 6.4 pushes the text away from its icon to the button's very edge.
        if (!label.icon.isNull())
            label.direction = Qt::LeftToRight;
        if (isPrimary(*option, widget)) {
            label.palette.setColor(QPalette::ButtonText,
                                   label.palette.color(QPalette::HighlightedText));
            if (!label.icon.isNull())
                label.icon =
                    label.icon.pixmap(label.iconSize, widget->devicePixelRatio(), QIcon::Selected);
        }
        QProxyStyle::drawControl(element, &label, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override
    {
        if (control != CC_Slider) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            if (control == CC_SpinBox)
                drawOutline(*option, *painter, 2);
            return;
        }
        const QPalette &palette = option->palette;
        const QColor colour =
            palette.color(option->state & State_Enabled ? QPalette::Highlight : QPalette::Mid);
        const QPointF knob =
            QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center();
        QPointF start(option->rect.left() + 4, knob.y());
        QPointF end(option->rect.right() - 3, knob.y());
        if (option->direction == Qt::RightToLeft)
            std::swap(start, end);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            QPen(palette.color(option->state & State_Enabled ? QPalette::Dark : QPalette::Mid), 2,
                 Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(knob, end);
        painter->setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(start, knob);
        painter->setPen(
            QPen(palette.color(hasKeyboardFocus(*option) ? QPalette::Text : QPalette::Base), 2));
        painter->setBrush(colour);
        const double radius = proxy()->pixelMetric(PM_SliderLength, option, widget) / 2.0 - 1;
        painter->drawEllipse(knob, radius, radius);
        painter->restore();
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override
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

    // Boxes, knobs and icons grow with the type.
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        switch (metric) {
        case PM_FocusFrameHMargin:
        case PM_FocusFrameVMargin:
            return qobject_cast<const QFocusFrame *>(widget)
                       ? kRingWidth
                       : QProxyStyle::pixelMetric(metric, option, widget);
        // So that the editor's tabs fit in every language.
        case PM_TabBarTabHSpace: return lineOf(option, widget);
        case PM_IndicatorWidth:
        case PM_IndicatorHeight: return lineOf(option, widget) - 3;
        case PM_SliderLength:
        case PM_SliderThickness:
        case PM_SliderControlThickness:
        case PM_ButtonIconSize: return lineOf(option, widget) - 1;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_FocusFrame_AboveWidget)
            return 1;
        if (auto *mask = qstyleoption_cast<QStyleHintReturnMask *>(result);
            mask && hint == SH_FocusFrame_Mask) {
            mask->region = QRegion(option->rect) - (option->rect - (QMargins() + kRingWidth));
            return 1;
        }
        if (hint == SH_Widget_Animation_Duration && !isAnimated)
            return 0;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    bool isAnimated = true;
};

} // namespace

void useWidgetStyle(bool animated)
{
    if (!dynamic_cast<WidgetStyle *>(QApplication::style())) {
        QApplication::setStyle(new WidgetStyle);
        qApp->installEventFilter(new FocusRing(qApp));
        installAccessibleWidgets();
    }
    static_cast<WidgetStyle *>(QApplication::style())->isAnimated = animated;
}

} // namespace plab
