#pragma once

// Shows a worksheet's sheets one under the other. It lays them out a page at a time, so that the
// first appears at once and the dialog around it stays alive.

#include "lessons/print/worksheet.h"

#include <QPainter>
#include <QScrollArea>
#include <QTimer>

class QLabel;

namespace plab {

class SheetPreview : public QScrollArea
{
public:
    explicit SheetPreview(QWidget *parent);

    void showSheets(const Lesson &lesson, const WorksheetOptions &options);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void restart();
    void takeStep();
    QPainter &beginSheet(const QPageSize &size, double width);
    void endSheet();
    int sheetWidth() const;

    Lesson m_lesson;
    WorksheetOptions m_options;
    std::optional<Worksheet> m_worksheet;
    int m_step = 0;
    bool m_isOutdated = false;
    bool m_isTakingStep = false;
    int m_width = 0; // that the sheets were drawn for
    QImage m_sheet;
    QPainter m_painter;
    std::vector<QLabel *> m_labels; // those from the count on still show earlier sheets
    int m_count = 0;
    QLabel *m_status = nullptr;
    QTimer m_timer;
};

} // namespace plab
