#pragma once

// The card around one panel, with its title and buttons.

#include "lessons/widgets/card.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/panelbody.h"

class QToolButton;

namespace plab {

class FigureView;

// One panel of a page: its title, its export button and its body.
class PanelFrame : public Card
{
    Q_OBJECT

public:
    PanelFrame(Experiment &experiment, Panel panel, QWidget *parent);

    Panel panel() const { return m_panel; }
    bool hasFixedHeight() const { return m_body->figure().hasFixedHeight(); }
    int wantedHeight(int width) const;
    // With its range as the user has zoomed it.
    const PanelOptions &options() const { return m_body->figure().options(); }

    enum class Dress { Full, NoExport, Bare };
    void setDress(Dress dress);
    void showAsEnlarged(bool isEnlarged);

signals:
    void exportRequested(plab::Panel panel);
    void soloRequested(plab::Panel panel);
    void seekRequested(plab::Position position);

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    QMargins bodyMargins() const
    {
        return {9, m_dress == Dress::Bare ? 7 : fontMetrics().height() + 11, 9, 7};
    }
    void allowZoom(FigureView &view, const QString &title);
    void arrange();

    Panel m_panel{};
    Dress m_dress = Dress::Full;
    bool m_isEnlarged = false;
    MarkupLabel *m_title = nullptr;
    QToolButton *m_restore = nullptr;
    QToolButton *m_export = nullptr;
    QToolButton *m_solo = nullptr;
    PanelBody *m_body = nullptr;
};

} // namespace plab
