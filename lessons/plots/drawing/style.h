#pragma once

#include <QColor>
#include <QFont>
#include <QHash>
#include <QPen>

#include <memory>

namespace plab {

// A font that remembers the widths of texts, in common with the other sizes made from it. Shaping
// is the slowest part of drawing text, and most labels are the same from frame to frame.
class Font : public QFont
{
public:
    double advanceOf(const QString &plainText) const;

private:
    using Advances = QHash<std::pair<QString, int>, double>;

    std::shared_ptr<Advances> m_advances = std::make_shared<Advances>();
};

// The colours and type of figures, on screen and on paper.
struct Style
{
    static constexpr int kUsualFontPixels = 14;
    // Behind text, which must stay legible.
    static constexpr double kDeepestTint = 0.16;

    static Style light(int fontPixels = kUsualFontPixels);
    static Style dark(int fontPixels = kUsualFontPixels);
    static Style greyscale();

    // Lines and gaps grow with the type.
    double unit() const { return double(font.pixelSize()) / kUsualFontPixels; }
    double lineHeight() const { return 19 * unit(); }
    // The width is in units.
    QPen pen(const QColor &colour, double width, Qt::PenStyle dash = Qt::SolidLine) const;
    // For contours and warped grids. Qt strokes a line many times faster if it is under a pixel
    // wide.
    QPen hairline() const;
    Font scaledFont(double factor, bool bold = false) const;
    Font smallFont() const { return scaledFont(0.88); }

    // Marks out a control, where a rule would be too faint.
    QColor edge() const { return isDark ? 0x7b8394 : 0x848b9a; }
    QColor low() const { return classColour(0); }
    QColor high() const { return classColour(1); }
    QColor classColour(int index) const;
    // The tint of a region given to a class, for a confidence from 0 to 1.
    QColor shade(int index, double confidence) const;

    Font font;
    QColor paper;
    QColor ink;
    QColor muted;
    QColor rule;
    QColor accent;
    QColor right;
    QColor wrong;
    bool isDark = false;
    bool isGrey = false;
};

QPen stroked(const QColor &colour, double width, Qt::PenStyle dash = Qt::SolidLine);
QColor faded(QColor colour, double opacity);
QStringList textFamilies();

} // namespace plab
