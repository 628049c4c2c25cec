#pragma once

// Draws the standard widgets in the application's own look.

#include <QProxyStyle>

namespace plab {

// Fusion, with flat buttons and sliders and a focus ring that can be seen.
class WidgetStyle : public QProxyStyle
{
public:
    static constexpr const char *kPrimary = "primary";

    WidgetStyle() : QProxyStyle("Fusion") {}

    void setAnimated(bool animated) { m_isAnimated = animated; }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;

private:
    bool m_isAnimated = true;
};

} // namespace plab
