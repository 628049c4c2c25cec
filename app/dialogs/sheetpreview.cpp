#include "app/dialogs/sheetpreview.h"

#include "lessons/base/error.h"
#include "lessons/widgets/smallwidgets.h"

#include <QScrollBar>

namespace plab {

namespace {

// Each takes some megabytes.
constexpr int kMostPreviewed = 30;
constexpr int kSheetGap = 12;

} // namespace

SheetPreview::SheetPreview(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    m_status = plainLabel("sheet-count", {}, widget());
    m_status->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = inColumn({m_status}, widget());
    layout->setSpacing(kSheetGap);
    layout->addStretch();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SheetPreview::takeStep);
}

void SheetPreview::showSheets(const Lesson &lesson, const WorksheetOptions &options)
{
    m_lesson = lesson;
    m_options = options;
    restart();
}

// A step may be waiting behind a dialog, so what it uses is replaced only by the next one.
void SheetPreview::restart()
{
    m_isOutdated = true;
    m_timer.start(40);
}

int SheetPreview::sheetWidth() const
{
    return std::clamp(width() - verticalScrollBar()->sizeHint().width() - 3 * kSheetGap, 200, 900);
}

void SheetPreview::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    if (std::exchange(m_width, sheetWidth()) != sheetWidth())
        restart();
}

void SheetPreview::endSheet()
{
    if (m_painter.isActive()) {
        m_labels[m_count - 1]->setPixmap(QPixmap::fromImage(m_sheet));
        m_painter.end();
    }
}

QPainter &SheetPreview::beginSheet(const QPageSize &size, double width)
{
    endSheet();
    if (++m_count > std::ssize(m_labels)) {
        auto *label = m_labels.emplace_back(new QLabel(widget()));
        label->setAccessibleName(Tr::tr("Sheet %1").arg(m_count));
        label->setFrameShape(QFrame::StyledPanel);
        static_cast<QBoxLayout *>(widget()->layout())
            ->insertWidget(m_count, label, 0, Qt::AlignHCenter);
    }
    const QSizeF shown = size.size(QPageSize::Point).scaled(sheetWidth(), 1e6, Qt::KeepAspectRatio);
    m_sheet = QImage((shown * devicePixelRatioF()).toSize(), QImage::Format_RGB32);
    m_sheet.setDevicePixelRatio(devicePixelRatioF());
    m_sheet.fill(Qt::white);
    m_painter.begin(&m_sheet);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter.scale(shown.width() / width, shown.width() / width);
    return m_painter;
}

void SheetPreview::takeStep()
{
    if (std::exchange(m_isTakingStep, true))
        return m_timer.start(40);
    QString status;
    try {
        if (std::exchange(m_isOutdated, false)) {
            endSheet();
            m_step = m_count = 0;
            m_worksheet.emplace(m_lesson, m_options,
                                std::bind_front(&SheetPreview::beginSheet, this));
        }
        m_worksheet->take(m_step++);
        status = m_step == m_worksheet->steps() ? Tr::tr("Sheets: %1").arg(m_count)
                 : m_count >= kMostPreviewed    ? Tr::tr("Only the first sheets are shown here.")
                                                : QString();
    } catch (const Error &error) {
        endSheet();
        m_count = 0;
        status = error.message();
    }
    m_isTakingStep = false;
    m_status->setText(status.isEmpty() ? Tr::tr("Laying out…") : status);
    if (status.isEmpty())
        return m_timer.start(0);
    endSheet();
    for (; std::ssize(m_labels) > m_count; m_labels.pop_back())
        delete m_labels.back();
}

} // namespace plab
