#pragma once

// Arranges a page's panels in the room that there is.

#include "lessons/widgets/panelframe.h"

namespace plab {

// Lays out a page's panels: the first as large as it can be, some beside it, the rest below.
class PanelBoard : public QWidget
{
    Q_OBJECT

public:
    PanelBoard(Experiment &experiment, QWidget *parent);

    const std::vector<Panel> &panels() const { return m_panels; }
    // For a board whose owner has no export dialog, or that fills a screen.
    void setDress(PanelFrame::Dress dress);
    // As the panel is shown, with the user's zoom.
    PanelOptions optionsOf(Panel panel) const;
    // Lets one panel fill the board, or puts the others back.
    void toggleSolo(Panel panel);

signals:
    void exportRequested(plab::Panel panel);
    void seekRequested(plab::Position position);

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void arrange();

    Experiment &m_experiment;
    std::vector<Panel> m_panels;
    std::optional<Panel> m_solo;
    PanelFrame::Dress m_dress = PanelFrame::Dress::Full;
    std::vector<PanelFrame *> m_frames;
    std::pair<std::vector<Layer>, int> m_shape;
};

} // namespace plab
