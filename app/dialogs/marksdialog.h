#pragma once

// Shows a teacher the marks of a class.

#include "lessons/files/marksheet.h"

#include <QDialog>

namespace plab {

// The marks of a folder of hand-ins, by task. Activating a row asks for that student's work.
class MarksDialog : public QDialog
{
    Q_OBJECT

public:
    MarksDialog(const MarkSheet &sheet, const QString &folder, QWidget *parent);

signals:
    void openRequested(const plab::MarkedHandIn &row);
};

} // namespace plab
