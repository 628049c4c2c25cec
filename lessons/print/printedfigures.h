#pragma once

// Arranges a page's panels as figures in a column, a little smaller than on screen.

#include "lessons/explain/readout.h"
#include "lessons/print/column.h"

namespace plab {

// One state of a page with data, as it is to be printed.
class Moment
{
public:
    // It waits for the run's results.
    Moment(Page page, Work work, Concealment hidden, Pace pace, NumberFormat format);

    const Page &page() const { return m_page; }
    const Work &work() const { return m_work; }
    Readout readout() const { return {m_snapshot, m_format, m_hidden, m_page.notation}; }
    // With its live numbers filled in.
    QString filled(const QString &text) const;

private:
    Page m_page;
    Work m_work;
    Concealment m_hidden;
    NumberFormat m_format;
    Snapshot m_snapshot;
};

struct PrintedPanel
{
    std::shared_ptr<const Moment> moment;
    Panel panel{};
    QString title; // empty for the panel's own
    bool isForDrawing = false;
};

void addFigures(Column &column, const std::vector<PrintedPanel> &panels, double scale = 0.8);

} // namespace plab
