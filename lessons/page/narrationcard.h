#pragma once

// The card under the panels that says what just happened.

#include "lessons/plots/figures/narrationfigure.h"
#include "lessons/widgets/card.h"
#include "lessons/widgets/figureview.h"

#include <QPointer>

namespace plab {

class NarrationCard : public Card
{
public:
    NarrationCard(Experiment &experiment, QWidget *parent);

    // In markup.
    const QString &text() const { return m_text; }

    // From now on, each of the two is as tall as the taller needs.
    void keepLevelWith(NarrationCard &other);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void fit(bool mayShrink);

    Experiment &m_experiment;
    NarrationFigure *m_figure = nullptr;
    FigureView *m_view = nullptr;
    QString m_text;
    int m_wantedHeight = 0;
    QPointer<NarrationCard> m_twin;
};

} // namespace plab
