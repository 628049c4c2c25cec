#pragma once

// What the widgets for figures and for tables have in common.

#include "lessons/document/experiment.h"
#include "lessons/plots/drawing/figure.h"

#include <QWidget>

namespace plab {

// The widget that shows one figure of an experiment.
class PanelBody : public QWidget
{
    Q_OBJECT

public:
    PanelBody(Experiment &experiment, std::unique_ptr<Figure> figure);

    Figure &figure() const { return *m_figure; }
    Experiment &experiment() const { return m_experiment; }
    int wantedHeight(int width) const;
    // Valid until the experiment or the palette next changes.
    Scene scene() const;

    // Takes in a number that is still being typed.
    virtual void finishEditing() = 0;

signals:
    void seekRequested(plab::Position position);

protected:
    // Called when the figure has more to show than at its last painting.
    virtual void outdate() { update(); }
    void changeEvent(QEvent *event) override;
    // Makes the row or weight the one that every panel explains. An empty focus deselects the row.
    void select(const Focus &focus) const;

private:
    Experiment &m_experiment;
    std::unique_ptr<Figure> m_figure;
    Style m_style;
};

} // namespace plab
