#pragma once

// The side of a page that holds the experiment.

#include "lessons/page/narrationcard.h"
#include "lessons/page/panelboard.h"
#include "lessons/page/runcontrols.h"

namespace plab {

// Its parts are the tabs, panels, narration and controls.
class ExperimentView : public QWidget
{
    Q_OBJECT

public:
    ExperimentView(Experiment &experiment, QWidget *parent);

    ~ExperimentView() override;

    PanelBoard &board() const { return *m_boards.front(); }
    void setDress(PanelFrame::Dress dress) const;
    // A presentation places these itself. The controls are the sliders and the run's buttons.
    NarrationCard &narration() const { return *m_narration; }
    QWidget &controls() const { return *m_controls; }
    RunControls &runControls() const { return *m_runControls; }
    Player &player() { return m_player; }

signals:
    void exportRequested(plab::Panel panel);

private:
    QLayout *createTabs();
    // The panels of one run, with its narration under them.
    QLayout *createColumn(Experiment &experiment);
    void seek(Position position);

    Experiment &m_experiment;
    Player m_player;
    // For the variant that stands beside the main one, if the page has that.
    std::unique_ptr<Experiment> m_companion;
    std::optional<Player> m_companionPlayer;
    std::vector<PanelBoard *> m_boards;
    NarrationCard *m_narration = nullptr;
    QWidget *m_controls = nullptr;
    RunControls *m_runControls = nullptr;
};

} // namespace plab
