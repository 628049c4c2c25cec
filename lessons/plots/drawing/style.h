#pragma once

// The colours, fonts and pens of figures, on screen and on paper.

#include "core/network/network.h"
#include "lessons/base/math/typesetter.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QPen>

#include <memory>

namespace plab {

// A font that remembers the texts that it has typeset. Its copies share that memory, since most
// labels are the same from frame to frame.
class Font : public QFont
{
public:
    explicit Font(const QFont &font = {}) : QFont(font) {}

    // One line of markup. The result is valid until the next call.
    const math::Box &typeset(const QString &text) const;

private:
    struct Memory
    {
        math::Typesetter typesetter;
        QHash<std::pair<QString, int>, math::Box> lines;
    };
    std::shared_ptr<Memory> m_memory = std::make_shared<Memory>();
};

struct Style
{
    static constexpr int kUsualFontPixels = 14;
    // The highest opacity of a tint behind text, so that the text stays legible.
    static constexpr double kDeepestTint = 0.16;

    static constexpr QRgb kWrongOnLight = 0xc41e2c;
    static constexpr QRgb kWrongOnDark = 0xff878d;

    static Style light(int fontPixels = kUsualFontPixels);
    static Style dark(int fontPixels = kUsualFontPixels);
    static Style greyscale();

    // The length that lines and gaps are measured in, so that they grow with the font.
    double unit() const { return double(font.pixelSize()) / kUsualFontPixels; }
    double lineHeight() const { return 19 * unit(); }
    // The width is in units.
    QPen pen(const QColor &colour, double width, Qt::PenStyle dash = Qt::SolidLine) const;
    // For contours and warped grids. Qt strokes a line many times faster if it is under a pixel
    // wide.
    QPen hairline() const;
    Font scaledFont(double factor, bool bold = false) const;
    Font smallFont() const { return scaledFont(0.88); }

    // The border of a control, for which the colour of a rule would be too faint.
    QColor edge() const { return isDark ? 0x7b8394 : 0x848b9a; }
    QColor low() const { return classColour(0); }
    QColor high() const { return classColour(1); }
    QColor classColour(int index) const;
    // A hidden neuron has a colour of its own in every panel, and an output neuron has the ink's.
    QColor neuronColour(const Network &network, NeuronId neuron) const;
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
// The colour with its opacity multiplied by this one.
QColor faded(QColor colour, double opacity);
// Font families, the preferred one first.
QStringList textFamilies();

} // namespace plab
