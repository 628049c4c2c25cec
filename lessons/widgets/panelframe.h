#pragma once

// The card around one panel, with its title and buttons.

#include "lessons/widgets/card.h"
#include "lessons/widgets/panelbody.h"

class QLabel;
class QToolButton;

namespace plab {

// One panel of a page: its title, its export button and its body.
class PanelFrame : public Card
{
    Q_OBJECT

public:
    PanelFrame(Experiment &experiment, Panel panel, QWidget *parent);

    Panel panel() const { return m_panel; }
    bool hasFixedHeight() const { return std::as_const(*m_body).figure().hasFixedHeight(); }
    int wantedHeight(int width) const;
    void hideExportButton() const;

signals:
    void exportRequested(plab::Panel panel);
    void soloRequested(plab::Panel panel);
    void seekRequested(plab::Position position);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QMargins bodyMargins() const { return {9, fontMetrics().height() + 11, 9, 7}; }

    Panel m_panel{};
    QLabel *m_title = nullptr;
    QToolButton *m_export = nullptr;
    QToolButton *m_solo = nullptr;
    PanelBody *m_body = nullptr;
};

} // namespace plab
