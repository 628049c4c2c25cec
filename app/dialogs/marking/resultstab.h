#pragma once

// The marking window's tab that shows how the class did on each task, and where it went wrong.

#include "app/dialogs/marking/columnview.h"
#include "lessons/document/classmarking.h"

namespace plab {

class ResultsTab : public ColumnView
{
public:
    ResultsTab(const ClassMarking &marking, QWidget *parent);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
};

} // namespace plab
