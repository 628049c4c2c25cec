#pragma once

#include "lessons/page/experimentview.h"

#include <QScrollArea>

class QPushButton;

namespace plab {

// Any page of any lesson: text and task on one side, the experiment on the other. Where
// they do not fit side by side, the experiment goes under the text and the page scrolls.
class PageView : public QScrollArea
{
    Q_OBJECT

public:
    PageView(Document &document, int pageIndex, const NumberFormat &format,
             QWidget *parent = nullptr);
    ~PageView() override;

    Experiment &experiment() { return m_experiment; }
    // Null on a page of text alone.
    ExperimentView *experimentView() const { return m_experimentView; }
    // Pauses, and takes in a number that is still being typed.
    void pauseAndCommitEdits();
    // An empty text means that there is no way on.
    void setNavigation(bool hasBack, const QString &nextText);

signals:
    void backRequested();
    void nextRequested();
    void openTableRequested();
    void pasteRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    QWidget *createReading(const Document &document, int pageIndex);
    QLayout *createNavigation(const Document &document, int pageIndex);

    Experiment m_experiment;
    QWidget *m_column;
    QScrollArea *m_scroll;
    ExperimentView *m_experimentView = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace plab
