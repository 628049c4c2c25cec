#pragma once

// The widget for a whole page.

#include "lessons/page/experimentview.h"

#include <QScrollArea>

class QBoxLayout;
class QPushButton;

namespace plab {

// Any page of any lesson: text and task on one side, the experiment on the other. Where
// they do not fit side by side, the experiment goes under the text and the page scrolls.
class PageView : public QScrollArea
{
    Q_OBJECT

public:
    using Factory = std::function<QWidget *(Experiment &, QWidget *parent)>;
    // What a page has beyond its text and tasks.
    struct Extras
    {
        Factory controls;    // under the text, as the sandbox's are
        Factory footer;      // stays in view while the text scrolls
        bool isWide = false; // a page without data takes the whole width
    };
    enum class Spot { Text, Back, Next };

    PageView(Document &document, int pageIndex, const Display &display, const Extras &extras,
             QWidget *parent);
    ~PageView() override;

    Experiment &experiment() { return m_experiment; }
    // Null on a page of text alone.
    ExperimentView *experimentView() const { return m_experimentView; }
    // Pauses, and takes in a number that is still being typed.
    void pauseAndCommitEdits();
    // So that the keyboard stays on Back or Next from one page to the next.
    Spot focusedSpot() const;
    void focusOn(Spot spot);
    // An empty text disables the Next button.
    void setNavigation(bool hasBack, const QString &nextText);

signals:
    // 1 for the next page, −1 for the one before.
    void turnRequested(int direction);
    // A link of the text leads to LESSON/PAGE.
    void pageRequested(const QString &address);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    QWidget *createReading(const Document &document, int pageIndex, const Factory &makeControls);
    void addTask(int index, QBoxLayout &layout);
    // Scrolls as far down as it can with this part still in view.
    void scrollOnTo(const QWidget &part);
    QLayout *createNavigation(const Document &document, int pageIndex);

    Experiment m_experiment;
    bool m_hasFooter = false;
    bool m_isWide = false;
    QWidget *m_column = nullptr;
    QScrollArea *m_scroll = nullptr;
    QWidget *m_controls = nullptr;
    ExperimentView *m_experimentView = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace plab
