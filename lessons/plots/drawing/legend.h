#pragma once

// The key under a plot. It is drawn directly, because the legend of Qt Charts would put our crosses
// and rings into a vector file as bitmaps.

#include "lessons/plots/drawing/figure.h"

namespace plab {

class Legend
{
public:
    // Paints the small sample that stands before an entry's text.
    using Swatch = std::function<void(QPainter &painter, QPointF centre)>;

    explicit Legend(const Scene &scene)
        : m_style(scene.style), m_shared(scene.sharedLegend), m_isHidden(scene.hides(Part::Legend))
    {}

    void add(const QString &text, Swatch swatch, double swatchWidth = 16);
    void addLine(const QString &text, const QPen &pen);
    void addTint(const QString &text, const QColor &colour);
    // The two tints of a shaded plane. At a perceptron's turn they are those of its guess.
    void addOutputTints(double confidence, std::array<bool, 2> areDrawn = {true, true},
                        bool areOfGuess = false);
    // One entry for each class of the data, or the two ends of a quantity.
    void addClasses(const Readout &readout);
    // The red ring.
    void addWrong();
    void addTestRows(const Readout &readout);

    // It then takes at least this room, unless it is not shown at all.
    void reserveLines(int lines) { m_leastLines = lines; }
    double height(double width) const;
    // What is left of the rectangle for the plot.
    QRectF above(const QRectF &rect) const { return rect.adjusted(0, 0, 0, -height(rect.width())); }
    void paint(QPainter &painter, const QRectF &rect, double top) const;

private:
    struct Entry
    {
        QString text;
        Swatch swatch;
        double swatchWidth;
        double width;
        QString subject; // a shared legend has one entry for each
    };

    std::vector<std::span<const Entry>> lines(double width) const;
    void takeNewEntries(const Legend &other);

    const Style &m_style;
    Legend *m_shared = nullptr;
    bool m_isHidden = false;
    int m_leastLines = 0;
    std::vector<Entry> m_entries;
};

int classCountOf(const Dataset &data);
// What the user calls a class, or else its number or target value.
QString className(const Readout &readout, int index);

} // namespace plab
