#pragma once

// The side of a page that holds the experiment.

#include "lessons/page/panelboard.h"
#include "lessons/page/runcontrols.h"

class QLabel;

namespace plab {

// Its parts are the tabs, panels, narration and controls.
class ExperimentView : public QWidget
{
public:
    ExperimentView(Experiment &experiment, QWidget *parent);

    PanelBoard &board() const { return *m_board; }
    RunControls &runControls() const { return *m_runControls; }
    Player &player() { return m_player; }

protected:
    void resizeEvent(QResizeEvent *) override { fitNarration(); }
    void showEvent(QShowEvent *) override { fitNarration(); }

private:
    void fitNarration();
    QLayout *createTabs();
    void narrate();

    Experiment &m_experiment;
    Player m_player;
    PanelBoard *m_board = nullptr;
    QLabel *m_narration = nullptr;
    RunControls *m_runControls = nullptr;
};

} // namespace plab
