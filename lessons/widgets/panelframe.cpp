#include "lessons/widgets/panelframe.h"

#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/tasks/figurequestion.h"
#include "lessons/widgets/figureview.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/tablepanel.h"
#include "lessons/widgets/theme.h"

#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace plab {

PanelFrame::PanelFrame(Experiment &experiment, Panel panel, QWidget *parent)
    : Card(parent), m_panel(panel), m_title(new MarkupLabel(panelTitle(experiment.page(), panel),
                                                            MarkupLabel::Fit::OneLine, this))
{
    const QString title = m_title->accessibleName();
    setObjectName(keyword(panel));

    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_title->setFont(styleOf(*this).scaledFont(0.92, true));

    std::unique_ptr<Figure> figure =
        makeFigure(panel, optionsShown(experiment.page(), experiment.work(), panel));
    if (dynamic_cast<TableFigure *>(figure.get())) {
        auto *table = new TablePanel(experiment, std::move(figure));
        table->grid().setAccessibleName(title);
        m_body = table;
    } else {
        auto *view = new FigureView(experiment, std::move(figure));
        if (rowOf(panel).traits & kRanged)
            allowZoom(*view, title);
        view->takeAnswersAs(panel);
        m_body = view;
    }
    connect(m_body, &PanelBody::seekRequested, this, &PanelFrame::seekRequested);
    m_body->setParent(this);
    m_body->setAccessibleName(title);

    m_solo = iconButton("enlarge", Tr::tr("Enlarge or shrink: %1").arg(title), this);
    m_solo->setObjectName("solo");
    m_solo->setAutoRaise(true);
    connect(m_solo, &QToolButton::clicked, this, [this] {
        // With the focus here, Escape brings the other panels back.
        m_solo->setFocus();
        emit soloRequested(m_panel);
    });
    m_export = iconButton("export", Tr::tr("Export or copy: %1").arg(title), this);
    m_export->setObjectName("export");
    m_export->setAutoRaise(true);
    connect(m_export, &QToolButton::clicked, this, [this] { emit exportRequested(m_panel); });
}

void PanelFrame::allowZoom(FigureView &view, const QString &title)
{
    view.allowZoom();
    m_restore = iconButton("fit", Tr::tr("Restore the view: %1").arg(title), this);
    m_restore->setObjectName("restore-view");
    m_restore->setAutoRaise(true);
    m_restore->hide();
    connect(m_restore, &QToolButton::clicked, &view, &FigureView::restoreZoom);
    connect(&view, &FigureView::zoomChanged, this, [this](bool isZoomed) {
        setShown(*m_restore, isZoomed);
        m_restore->raise();
        arrange();
    });
}

void PanelFrame::setDress(Dress dress)
{
    m_dress = dress;
    m_export->setVisible(dress == Dress::Full);
    m_solo->setVisible(dress != Dress::Bare);
    m_title->setVisible(dress != Dress::Bare);
    arrange();
}

void PanelFrame::showAsEnlarged(bool isEnlarged)
{
    if (std::exchange(m_isEnlarged, isEnlarged) != isEnlarged)
        m_solo->setIcon(themedIcon(isEnlarged ? "shrink" : "enlarge"));
}

int PanelFrame::wantedHeight(int width) const
{
    const QMargins margins = bodyMargins();
    return m_body->wantedHeight(width - margins.left() - margins.right()) + margins.top()
           + margins.bottom();
}

void PanelFrame::arrange()
{
    const int bar = fontMetrics().height() + 8;
    const auto place = [this, bar](QWidget *widget, int left, int length) {
        widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), {left, 3, length, bar}));
    };
    const int buttons = m_restore && !m_restore->isHidden() ? 3 : 2;
    place(m_title, 12, width() - buttons * bar - 14);
    if (m_restore)
        place(m_restore, width() - 3 * bar - 2, bar);
    place(m_solo, width() - 2 * bar - 2, bar);
    place(m_export, width() - bar - 4, bar);

    m_body->setGeometry(rect().marginsRemoved(bodyMargins()));
}

} // namespace plab
