#pragma once

// The field in which a weight is typed on the network diagram.

#include "lessons/widgets/panelbody.h"

#include <QLineEdit>

namespace plab {

// Enter takes the number, Tab takes it and goes on to the next weight, and Escape leaves it.
class WeightEntry : public QLineEdit
{
public:
    explicit WeightEntry(PanelBody &panel);

    // With a text, it replaces the weight's own. Says why not if the weight is locked or hidden.
    void open(WeightId id, const QString &typed = {});
    // Takes the number and closes. If the number is refused, it stays open and returns false.
    bool finish();

protected:
    bool event(QEvent *event) override;

private:
    void dismiss();
    void goOn(int direction);

    PanelBody &m_panel;
    WeightId m_weight;
};

} // namespace plab
