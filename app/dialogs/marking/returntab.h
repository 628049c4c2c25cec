#pragma once

// The marking window's last tab, which saves the filled gradebook, the feedback and the marks.

#include "lessons/document/classmarking.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace plab {

class ReturnTab : public QScrollArea
{
public:
    ReturnTab(ClassMarking &marking, NumberFormat format, QWidget *parent);

protected:
    void showEvent(QShowEvent *event) override;

private:
    // One thing to save.
    struct Offer
    {
        QLabel *state = nullptr; // who will be left out, and why
        QPushButton *button = nullptr;
        QLabel *done = nullptr;
    };
    using Save = QString (ReturnTab::*)();

    QWidget *createOffer(Offer &offer, const QString &name, const QString &title,
                         const QString &button, Save save);
    void refresh();
    void refreshGradebook();
    // Each returns what to tell the teacher, or nothing if they chose no file.
    QString saveGradebook();
    QString saveFeedback();
    QString saveMarks();
    QString suggestion(const QString &pattern) const;
    // Throws Error if marking reads this file.
    void requireNoInput(const QString &path) const;

    ClassMarking &m_marking;
    NumberFormat m_format;
    Offer m_gradebook;
    Offer m_feedback;
    Offer m_marks;
    QWidget *m_columnRow = nullptr;
    QComboBox *m_column = nullptr;
};

} // namespace plab
