#pragma once

// The row of buttons under the panels: play, step, reset and the timeline.

#include "lessons/document/player.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;
class QSlider;

namespace plab {

// In the order of the Run menu.
enum class RunCommand { PlayPause, Step, StepBack, Epoch, EpochBack, Reset, NewWeights };

struct RunCommandRow : EnumRow
{
    QKeySequence shortcut;
    std::optional<Control> control; // whose lock also locks the command
};

RunCommandRow rowOf(RunCommand command);

// The buttons and the timeline that move a run. It shows only what its page offers.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    RunControls(Experiment &experiment, Player &player, QWidget *parent);

    // Does nothing if the page does not offer the command just now.
    void perform(RunCommand command);
    bool offers(RunCommand command) const;

private:
    QAbstractButton *createButton(RunCommand command);
    const Page &page() const { return m_experiment.page(); }
    bool offers(Control control) const;
    bool isLocked(RunCommand command) const;
    std::optional<Move> moveFor(RunCommand command) const;
    void relabel();
    void refresh();
    std::int64_t stepsPerNotch() const;
    void scrub(int notch);

    Experiment &m_experiment;
    Player &m_player;
    std::map<RunCommand, QAbstractButton *> m_buttons;
    QSlider *m_timeline = nullptr;
    QLabel *m_position = nullptr;
    QComboBox *m_speed = nullptr;
    QString m_stepName;
};

} // namespace plab
