#pragma once

#include "lessons/document/player.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace plab {

enum class RunCommand { Reset, EpochBack, StepBack, PlayPause, Step, Epoch, NewWeights };

// The buttons and the timeline that move a run. It shows only what its page offers.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    RunControls(Experiment &experiment, Player &player, QWidget *parent);

    // Does nothing if the page does not offer the command just now.
    void perform(RunCommand command);
    bool offers(RunCommand command) const;
    static QKeySequence shortcutOf(RunCommand command);
    static QString nameOf(RunCommand command);

private:
    QAbstractButton *createButton(RunCommand command, const char *name, const QString &icon);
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
    QSlider *m_timeline;
    QLabel *m_position;
    QComboBox *m_speed;
    QString m_stepName;
};

} // namespace plab
