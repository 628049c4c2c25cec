#pragma once

// The marking window's tab for going through one question, student by student.

#include "lessons/document/classmarking.h"
#include "lessons/document/experiment.h"
#include "lessons/print/column.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QStringListModel;
class QTreeWidget;

namespace plab {

class AttemptView;
class ColumnView;

class AnswersTab : public QWidget
{
    Q_OBJECT

public:
    AnswersTab(ClassMarking &marking, const Display &display, QWidget *parent);

    // Both are places in the sheet.
    void showAnswer(int row, int column);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createEntries();
    void fillQuestions();
    void fillStudents();
    void refreshProgress();
    void showCurrent();
    void fillReview(Column &review);
    // Throws Error for points that cannot be given.
    std::optional<double> typedPoints() const;
    void keepEntries();
    // With no refusal, it says what the task is worth.
    void sayBesidePoints(const QString &refusal);
    bool checkPoints();
    void goOn();
    void step(int direction);
    // The first from this place in the list on, and round again, whose answer has no points yet.
    std::optional<int> nextUnmarked(int column, int from) const;
    int row() const;
    int column() const;

    ClassMarking &m_marking;
    Display m_display;
    std::vector<int> m_rows; // of the sheet, in the list's order
    QString m_shownFile;     // finds the student again once the sheet is replaced
    std::optional<double> m_pointsOnArrival;
    bool m_wasUnmarked = false;
    bool m_isFilling = false;
    QComboBox *m_question = nullptr;
    QTreeWidget *m_students = nullptr;
    ColumnView *m_review = nullptr;
    QBoxLayout *m_middle = nullptr;
    AttemptView *m_attempt = nullptr;
    QLineEdit *m_points = nullptr;
    QLabel *m_outOf = nullptr;
    QLineEdit *m_comment = nullptr;
    QStringListModel *m_earlierComments = nullptr;
    QLabel *m_progress = nullptr;
};

} // namespace plab
