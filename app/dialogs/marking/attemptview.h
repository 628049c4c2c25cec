#pragma once

// A student's page as they left it, with nothing hidden. The teacher may try things out on it,
// which changes no mark.

#include "lessons/document/experiment.h"
#include "lessons/tasks/marking/marking.h"

#include <QWidget>

namespace plab {

class AttemptView : public QWidget
{
public:
    // The mark's page must have data.
    AttemptView(const Mark &mark, const Display &display, QWidget *parent);
    ~AttemptView() override;

private:
    Document m_document;
    Experiment m_experiment;
};

} // namespace plab
