#pragma once

// The marking window's first tab: where the hand-ins come from, and the table of everyone's marks.

#include "lessons/document/classmarking.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace plab {

// Shows the progress of marking, with Cancel.
Waiter markingDialog(QWidget *parent);
// A CSV file is taken as the gradebook, and all else as hand-ins. It shows any error.
void addToMarking(ClassMarking &marking, const QStringList &paths, QWidget *parent);
void askForGradebook(ClassMarking &marking, QWidget *parent);

class ClassTab : public QWidget
{
    Q_OBJECT

public:
    ClassTab(ClassMarking &marking, QWidget *parent);

signals:
    void answerChosen(int row, int column);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createSources();
    void createTable();
    void refresh();
    void refreshDetail();
    // In the sheet; −1 for none.
    int currentRow() const;

    ClassMarking &m_marking;
    QLabel *m_sources = nullptr;
    QPushButton *m_remove = nullptr;
    QLabel *m_welcome = nullptr;
    QSortFilterProxyModel *m_sorted = nullptr;
    QTableView *m_table = nullptr;
    QLabel *m_detail = nullptr;
    QPushButton *m_choose = nullptr;
};

} // namespace plab
