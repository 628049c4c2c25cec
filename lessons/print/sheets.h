#pragma once

// Lets columns flow over sheets of paper, each with a running head and its number.

#include "lessons/base/numberformat.h"
#include "lessons/print/column.h"

#include <QPageSize>

namespace plab {

// Of the user's country.
QPageSize::PageSizeId usualPaper();

// Calls the step with 0 to count − 1 on this thread, which painting needs. The window passes one
// that shows progress, and that throws Cancelled if the user gives up.
using StepRunner = std::function<void(int count, const std::function<void(int)> &step)>;
void runEveryStep(int count, const std::function<void(int)> &step);

class Sheets
{
public:
    // Begins a sheet, in a PDF or a preview, and gives a painter for which it is so many units
    // wide.
    using Feeder = std::function<QPainter &(const QPageSize &size, double width)>;

    Sheets(QPageSize::PageSizeId paper, Feeder feeder);

    // As wide as the sheets' text.
    static Column column(Style style);
    // What follows begins on a new sheet 1. The sheets after that one have this head, in markup.
    void beginBooklet(const QString &title, const QString &aside = {});
    void add(const Column &column);

private:
    void newSheet();
    void place(const Block &block);
    void paint(const Block &block, Range part);
    bool isFresh() const { return m_top <= m_body.top(); }

    QPageSize m_paper;
    Feeder m_feeder;
    QPainter *m_painter = nullptr;
    QString m_title;
    QString m_aside;
    QRectF m_body;
    double m_top = 0;
    int m_number = 0;
};

} // namespace plab
