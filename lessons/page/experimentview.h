#pragma once

#include "lessons/page/panelboard.h"
#include "lessons/page/runcontrols.h"

class QLabel;

namespace plab {

// The working side of a page: tabs, panels, narration and controls.
class Stage : public QWidget
{
public:
    Stage(Experiment &experiment, QWidget *parent);

    Board &board() const { return *m_board; }
    Transport &transport() const { return *m_transport; }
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
    Board *m_board;
    QLabel *m_narration;
    Transport *m_transport;
};

} // namespace plab
