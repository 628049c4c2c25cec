#include "lessons/sandbox/datasetpicker.h"

#include "core/data/presets.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <bit>

namespace plab {

namespace {

constexpr int kThumbnailSide = 34; // in units
constexpr int kThumbnailPoints = 160;

// Frames the chosen thumbnail, where Qt would tint it.
struct ThumbnailDelegate : QStyledItemDelegate
{
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Style style = styleOf(*option.widget);
        const bool isChosen = option.state & QStyle::State_Selected;
        const QRectF frame = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            isChosen ? QPen(style.accent, 2.5)
                     : QPen(option.state & QStyle::State_MouseOver ? style.accent : style.rule));
        painter->setBrush(style.paper);
        painter->drawRoundedRect(frame, 4, 4);
        const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
        painter->drawPixmap(
            rectAround(frame.center(), picture.deviceIndependentSize()).topLeft().toPoint(),
            picture);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return static_cast<const QListView *>(option.widget)->gridSize();
    }
};

} // namespace

DataSetPicker::DataSetPicker(QWidget *parent) : QListWidget(parent)
{
    setObjectName("data-set");
    setAccessibleName(Tr::tr("Data set"));
    setItemDelegate(new ThumbnailDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    resize(int(300 * styleOf(*this).unit()), height());
    setGridSize((QSizeF(1, 1) * (kThumbnailSide + 4) * styleOf(*this).unit()).toSize());
}

QPixmap DataSetPicker::thumbnailOf(const Samples &samples, bool areClasses) const
{
    const Style style = styleOf(*this);
    const double side = (kThumbnailSide - 5) * style.unit();
    QPixmap picture((QSizeF(side, side) * devicePixelRatio()).toSize());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    const bool isCurve = samples.inputs.columns() == 1;
    const PointColumns points{samples.inputs.column(0),
                              isCurve ? samples.targets.column(0) : samples.inputs.column(1)};
    const bool areFew = samples.rows() <= kFewRows;
    const Viewport viewport{{padded(rangeOf(points.xs), areFew ? 0.3 : 0.04),
                             padded(rangeOf(points.ys), areFew ? 0.3 : 0.04)},
                            {0, 0, side, side}};
    const Range targets = rangeOf(samples.targets.column(0));
    for (int row = 0; row < samples.rows(); row += 1 + samples.rows() / (2 * kThumbnailPoints)) {
        const double tint = relativeToTargets(samples.targets(row, 0), targets);
        const int kind =
            areClasses ? classOf(samples.targets, row, Coding::ZeroOne) : int(isCurve || tint > 0);
        painter.setBrush(
            faded(style.classColour(kind), areClasses || isCurve ? 1 : std::abs(tint)));
        const double radius = (areFew ? 2.6 : areClasses || isCurve ? 1 : 1.8) * style.unit();
        painter.drawEllipse(viewport.map(points[row]), radius, radius);
    }
    return picture;
}

void DataSetPicker::add(const QString &title, const QPixmap &picture)
{
    auto *item = new QListWidgetItem(title, this);
    item->setData(Qt::DecorationRole, picture);
    item->setToolTip(title);
    fitRows();
}

void DataSetPicker::addPreset(Preset preset)
{
    const Recipe recipe{preset, kThumbnailPoints};
    add(rowOf(preset).title,
        thumbnailOf(drawPreset(recipe, Coding::ZeroOne).training, classCount(recipe) > 0));
    ++m_offered;
}

// Its rows are set out in a grid, tinted by their parity.
void DataSetPicker::addTruthTable(int inputs)
{
    Samples rows{Matrix(1 << inputs, 2), Matrix(1 << inputs, 1)};
    const int columns = 1 << ((inputs + 1) / 2);
    for (int row = 0; row < rows.rows(); ++row) {
        const int line = row / columns;
        rows.inputs(row, 0) = row % columns;
        rows.inputs(row, 1) = line;
        rows.targets(row, 0) = std::popcount(unsigned(row)) % 2;
    }
    add(Tr::tr("Truth table of %n input(s)", nullptr, inputs), thumbnailOf(rows, true));
    ++m_offered;
}

void DataSetPicker::showChoice(std::optional<int> index, const Setup &setup)
{
    const QSignalBlocker blocker(this);
    const std::shared_ptr<const Dataset> own = index ? nullptr : setup.data;
    if (std::exchange(m_own, own) != own) {
        delete takeItem(m_offered);
        if (own)
            add(Tr::tr("Your own: %Ln row(s)", nullptr, own->rows() + own->test().rows()),
                thumbnailOf(own->source().training, setup.coding().has_value()));
        fitRows();
    }
    setCurrentRow(index.value_or(m_offered));
}

void DataSetPicker::fitRows()
{
    const int inRow = std::max(1, (width() - 1) / gridSize().width());
    setFixedHeight((count() + inRow - 1) / inRow * gridSize().height() + 1);
}

void DataSetPicker::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitRows();
}

} // namespace plab
