#pragma once

// One line of a calculation task: either the step as it is worked, or a cell for it with what is
// said of the entry.

#include "lessons/tasks/diagnosis.h"

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;
class QWidget;

namespace plab {

class MarkupLabel;

// Its widgets belong to the grid's owner.
class StepLine
{
public:
    struct Entry
    {
        QString text;
        QString value; // of its arithmetic, which the student needs for the next step
        std::optional<StepVerdict> verdict;
        QString remark; // these two are markup
        QString help;
        bool offersHelp = false;
    };

    // The name is the step's own, and the labels are markup.
    StepLine(QGridLayout &grid, const QString &name, const QString &label, const QString &fullLabel,
             bool hasHelp);

    QLineEdit &cell() const { return *m_cell; }
    QToolButton &helpButton() const { return *m_help; }
    QWidget &note() const;
    // The cell, or the worked line in its place.
    QWidget &stop() const;

    void showWorked(const QString &line);
    void showEntry(const Entry &entry);
    // While the step in focus needs this one's value.
    void setTinted(bool isTinted) const;

private:
    MarkupLabel *m_label = nullptr;
    QLineEdit *m_cell = nullptr;
    QLabel *m_verdict = nullptr;
    QToolButton *m_help = nullptr;
    MarkupLabel *m_note = nullptr;
    bool m_hasHelp = false;
    bool m_isWorked = false;
};

} // namespace plab
