#pragma once

// The window in which a teacher marks a class's hand-ins and returns them.

#include "lessons/document/classmarking.h"
#include "lessons/document/experiment.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace plab {

class AnswersTab;

// It stands beside the main window, so that the key can be corrected meanwhile.
class MarkingWindow : public QWidget
{
    Q_OBJECT

public:
    MarkingWindow(std::unique_ptr<ClassMarking> marking, const Display &display, QWidget *parent);
    ~MarkingWindow() override;

    const QString &keyPath() const { return m_marking->keyPath(); }
    // The hand-ins are marked against it once the teacher comes back to this window.
    void setKey(Lesson key);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void takeNewKey();
    void refreshSummary();

    std::unique_ptr<ClassMarking> m_marking;
    std::optional<Lesson> m_newKey;
    QLabel *m_summary = nullptr;
    QLabel *m_fault = nullptr;
    QTabWidget *m_tabs = nullptr;
    AnswersTab *m_answers = nullptr;
};

} // namespace plab
