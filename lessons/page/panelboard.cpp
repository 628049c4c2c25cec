#include "lessons/page/panelboard.h"

#include "lessons/content/panels.h"
#include "lessons/widgets/theme.h"

#include <QKeyEvent>

namespace plab {

namespace {

constexpr int kGap = 8;

using Frames = std::span<PanelFrame *const>;

bool isSquare(Panel panel)
{
    return rowOf(panel).traits & kSquare;
}

// Tables get the height that they need, and plots share the rest.
void stack(Frames frames, const QRect &rect, double unit)
{
    const int room = rect.height() - kGap * (int(frames.size()) - 1);
    std::vector<double> heights;
    double fixed = 0;
    double flexible = 0;
    for (const PanelFrame *frame : frames) {
        const double height = std::min<double>(
            frame->panel() == Panel::Trace ? rect.width() : frame->wantedHeight(rect.width()),
            frames.size() > 1 ? 0.55 * room : room);
        (frame->hasFixedHeight() ? fixed : flexible) += heights.emplace_back(height);
    }
    const auto plots = std::ranges::count(frames, false, &PanelFrame::hasFixedHeight);
    const double forTables =
        plots == 0 ? (room < 2 * fixed ? room : 1.25 * fixed)
                   : std::min(fixed, std::max(0.4 * room, room - 150 * unit * double(plots)));
    double top = rect.top();
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double height =
            heights[index]
            * (frames[index]->hasFixedHeight() ? forTables / fixed : (room - forTables) / flexible);
        frames[index]->setGeometry(rect.left(), qRound(top), rect.width(),
                                   qRound(top + height) - qRound(top));
        top += height + kGap;
    }
}

void spread(Frames frames, const QRect &rect)
{
    const auto shareOf = [](const PanelFrame *frame) {
        return frame->panel() == Panel::TruthTable ? 1.15 : 1;
    };
    double total = 0;
    for (const PanelFrame *frame : frames)
        total += shareOf(frame);
    double left = rect.left();
    for (PanelFrame *frame : frames) {
        const double width =
            (rect.width() - kGap * (double(frames.size()) - 1)) * shareOf(frame) / total;
        frame->setGeometry(qRound(left), rect.top(), qRound(left + width) - qRound(left),
                           rect.height());
        left += width + kGap;
    }
}

} // namespace

PanelBoard::PanelBoard(Experiment &experiment, QWidget *parent)
    : QWidget(parent), m_experiment(experiment)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(experiment.page().compare ? 260 : 420, 300);
    connect(&experiment, &Experiment::panelsMayChange, this, &PanelBoard::refresh);
    refresh();
}

void PanelBoard::refresh()
{
    const Setup &setup = m_experiment.setup();
    const std::vector<Panel> panels =
        panelsOf(m_experiment.page(), setup, m_experiment.snapshot()->view());
    const std::pair shape{setup.network.layers(), setup.data->rows()};
    if (std::exchange(m_shape, shape) == shape && panels == m_panels)
        return;
    std::vector<PanelFrame *> frames;
    for (const Panel panel : panels) {
        const auto kept = std::ranges::find(m_frames, panel, &PanelFrame::panel);
        if (kept != m_frames.end()) {
            frames.push_back(*kept);
            m_frames.erase(kept);
            continue;
        }
        PanelFrame *frame = frames.emplace_back(new PanelFrame(m_experiment, panel, this));
        connect(frame, &PanelFrame::exportRequested, this, &PanelBoard::exportRequested);
        connect(frame, &PanelFrame::seekRequested, this, &PanelBoard::seekRequested);
        connect(frame, &PanelFrame::soloRequested, this, &PanelBoard::toggleSolo);
        frame->setDress(m_dress);
        frame->show();
    }
    // A panel that is removed may be the one whose edit is still being handled. So it is
    // disconnected now, and deleted later.
    for (PanelFrame *gone : std::exchange(m_frames, frames)) {
        for (const QObject *child : gone->findChildren<QObject *>())
            m_experiment.disconnect(child);
        gone->hide();
        gone->setObjectName({});
        gone->deleteLater();
    }
    // A panel that has just been chosen must be seen.
    if (std::exchange(m_panels, panels) != panels)
        m_solo.reset();
    arrange();
}

void PanelBoard::setDress(PanelFrame::Dress dress)
{
    m_dress = dress;
    for (PanelFrame *frame : m_frames)
        frame->setDress(dress);
}

PanelOptions PanelBoard::optionsOf(Panel panel) const
{
    const auto frame = std::ranges::find(m_frames, panel, &PanelFrame::panel);
    return frame == m_frames.end() ? m_experiment.page().optionsOf(panel) : (*frame)->options();
}

void PanelBoard::toggleSolo(Panel panel)
{
    m_solo = m_solo == panel ? std::nullopt : std::optional(panel);
    arrange();
}

void PanelBoard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_solo)
        toggleSolo(*m_solo);
    else
        QWidget::keyPressEvent(event);
}

void PanelBoard::arrange()
{
    if (m_frames.empty() || width() < minimumWidth())
        return;
    const auto solo = std::ranges::find(m_frames, m_solo, &PanelFrame::panel);
    for (PanelFrame *frame : m_frames) {
        frame->setVisible(solo == m_frames.end() || frame == *solo);
        frame->showAsEnlarged(frame->panel() == m_solo);
    }

    if (solo != m_frames.end())
        return (*solo)->setGeometry(rect());
    const double unit = styleOf(*this).unit();
    const Page &page = m_experiment.page();
    const bool isChosen = page.beside && !page.sandbox;
    std::vector<PanelFrame *> order(m_frames.begin() + 1, m_frames.end());
    const auto isNarrow = [](const PanelFrame *frame) {
        return !(rowOf(frame->panel()).traits & kWide);
    };
    const std::size_t narrow =
        isChosen ? order.size()
                 : std::stable_partition(order.begin(), order.end(), isNarrow) - order.begin();
    const Frames others = order;
    // Graphs and diagrams want width; planes want a column of their own.
    const bool hasColumn =
        !page.compare && (std::ranges::any_of(m_panels, isSquare) || narrow < others.size());
    const std::size_t usual = narrow > 3 ? (narrow - 1) / 2 : hasColumn ? narrow : 0;
    const Frames beside =
        others.first(std::min<std::size_t>(others.size(), isChosen ? *page.beside : usual));
    const Frames below = others.subspan(beside.size());

    QRect top = rect();
    if (!below.empty()) {
        int needed = 0;
        for (const PanelFrame *frame : below) {
            const int wanted = frame->hasFixedHeight() || frame->panel() == Panel::Chain
                                   ? frame->wantedHeight(width() / int(below.size()))
                                   : int((isNarrow(frame) ? 0.36 : 0.42) * height());
            needed = std::max(needed, wanted);
        }
        needed =
            std::min(needed, int((below.back()->panel() == Panel::Chain ? 0.56 : 0.46) * height()));
        top.setHeight(height() - needed - kGap);
        spread(below, {0, height() - needed, width(), needed});
    }
    int mainWidth = width();
    if (!beside.empty()) {
        const int square = int(top.height() - (below.empty() ? 40 : -30) * unit);
        const bool isPair =
            beside.size() == 1 && isSquare(beside.front()->panel()) && !below.empty();
        const int wanted =
            isSquare(m_panels.front()) ? std::max(square, width() / 2) : int(0.58 * width());
        mainWidth = isPair
                        ? (width() - kGap) / 2
                        : std::min(wanted, width() - kGap
                                               - int(std::ranges::all_of(beside, isNarrow)
                                                         ? std::min(285 * unit, 0.45 * width())
                                                         : std::min(420 * unit, 0.56 * width())));
    }
    // A square figure in a tall column leaves room under it for a small table.
    std::vector<PanelFrame *> side(beside.begin(), beside.end());
    int mainHeight = top.height();
    const int spare = mainHeight - m_frames.front()->wantedHeight(mainWidth) + int(30 * unit);
    const auto small = std::find_if(side.rbegin(), side.rend(), [=](const PanelFrame *frame) {
        return frame->hasFixedHeight() && frame->wantedHeight(mainWidth) <= spare;
    });
    if (isSquare(m_panels.front()) && side.size() > (std::ranges::all_of(beside, isNarrow) ? 2 : 1)
        && small != side.rend()) {
        const int height = std::min(spare, int(1.15 * (*small)->wantedHeight(mainWidth)));
        mainHeight -= height + kGap;
        (*small)->setGeometry(0, mainHeight + kGap, mainWidth, height);
        std::erase(side, static_cast<PanelFrame *>(*small));
    }
    // Above a wide panel, plots have too little height to stand on each other.
    const auto plots = std::ranges::count(side, false, &PanelFrame::hasFixedHeight);
    if (!below.empty() && plots == 2 && side.size() == 2 && top.height() < 380 * unit) {
        side.insert(side.begin(), m_frames.front());
        return spread(side, top);
    }
    if (!side.empty())
        stack(side, top.adjusted(mainWidth + kGap, 0, 0, 0), unit);
    m_frames.front()->setGeometry(0, 0, mainWidth, mainHeight);
}

} // namespace plab
