#include "lessons/widgets/panelframe.h"

#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/widgets/figureview.h"
#include "lessons/widgets/tablepanel.h"
#include "lessons/widgets/theme.h"

#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace plab {

PanelFrame::PanelFrame(Experiment &experiment, Panel panel, QWidget *parent)
    : Card(parent), m_panel(panel), m_title(new QLabel(this))
{
    const QString title = panelTitle(experiment.page(), panel);
    setObjectName(keyword(panel));
    m_title->setTextFormat(Qt::PlainText);
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_title->setFont(styleOf(*this).scaledFont(0.92, true));

    std::unique_ptr<Figure> figure = makeFigure(panel, experiment.page().optionsOf(panel));
    if (dynamic_cast<TableFigure *>(figure.get())) {
        auto *table = new TablePanel(experiment, std::move(figure));
        table->grid().setAccessibleName(title);
        m_body = table;
    } else {
        auto *view = new FigureView(experiment, std::move(figure));
        connect(view, &FigureView::seekRequested, this, &PanelFrame::seekRequested);
        m_body = view;
    }
    m_body->setParent(this);
    m_body->setAccessibleName(title);

    m_solo = iconButton("enlarge", Tr::tr("Enlarge or shrink: %1").arg(title), this);
    m_solo->setObjectName("solo");
    m_solo->setAutoRaise(true);
    connect(m_solo, &QToolButton::clicked, this, [this] { emit soloRequested(m_panel); });
    m_export = iconButton("export", Tr::tr("Export or copy: %1").arg(title), this);
    m_export->setObjectName("export");
    m_export->setAutoRaise(true);
    connect(m_export, &QToolButton::clicked, this, [this] { emit exportRequested(m_panel); });
}

void PanelFrame::hideExportButton() const
{
    m_export->hide();
}

int PanelFrame::wantedHeight(int width) const
{
    const QMargins margins = bodyMargins();
    return m_body->wantedHeight(width - margins.left() - margins.right()) + margins.top()
           + margins.bottom();
}

void PanelFrame::resizeEvent(QResizeEvent *)
{
    const int bar = bodyMargins().top() - 3;
    const auto place = [this, bar](QWidget *widget, int left, int length) {
        widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), {left, 3, length, bar}));
    };
    place(m_title, 12, width() - 2 * bar - 14);
    place(m_solo, width() - 2 * bar - 2, bar);
    place(m_export, width() - bar - 4, bar);
    m_title->setText(m_title->fontMetrics().elidedText(m_body->accessibleName(), Qt::ElideRight,
                                                       m_title->width()));
    m_body->setGeometry(rect().marginsRemoved(bodyMargins()));
}

} // namespace plab
