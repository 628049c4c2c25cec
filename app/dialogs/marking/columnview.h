#pragma once

// Shows a column, as it would be printed, in an area that scrolls.

#include "lessons/print/column.h"

#include <QScrollArea>

namespace plab {

class ColumnView : public QScrollArea
{
public:
    // The function fills an empty column. It is called again whenever the width changes.
    ColumnView(std::function<void(Column &)> fill, QWidget *parent);

    void refresh();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<void(Column &)> m_fill;
    Block m_shown;
};

} // namespace plab
