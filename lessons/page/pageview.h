#pragma once

#include "stage.h"

class QPushButton;
class QScrollArea;

namespace plab {

// Any page of any lesson: text and task on one side, the experiment on the other.
class PageView : public QWidget
{
    Q_OBJECT

public:
    PageView(Document &document, int pageIndex, const NumberFormat &format,
             QWidget *parent = nullptr);
    ~PageView() override;

    Experiment &experiment() { return m_experiment; }
    // Null on a page of text alone.
    Stage *stage() const { return m_stage; }
    // Pauses, and takes in a number that is still being typed.
    void settle();
    // An empty text means that there is no way on.
    void setWaysOn(bool hasBack, const QString &nextText);

signals:
    void backRequested();
    void nextRequested();
    void openTableRequested();
    void pasteRequested();

private:
    QWidget *createReading(const Document &document, int pageIndex);
    QLayout *createNavigation(const Document &document, int pageIndex);

    Experiment m_experiment;
    QScrollArea *m_scroll;
    Stage *m_stage = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace plab
