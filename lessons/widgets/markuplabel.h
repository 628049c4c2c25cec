#pragma once

// A label whose text may hold formulas.

#include "lessons/plots/drawing/text.h"

#include <QLabel>

namespace plab {

// As a QLabel, it holds the same text in plain characters, and is named by it in spoken words.
class MarkupLabel : public QLabel
{
public:
    // A text of one line shrinks if it has too little room.
    enum class Fit { OneLine, Wrap };

    MarkupLabel(const QString &text, Fit fit, QWidget *parent);

    void setMarkup(const QString &text);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Font &typeface() const;
    // Each line with its height.
    std::vector<std::pair<QString, double>> linesFor(double width) const;

    QString m_markup;
    Fit m_fit{};
    mutable Font m_font;
};

} // namespace plab
