#pragma once

// Lets the user wait for something that they have asked for, behind a window that stays alive.

#include "lessons/base/backgroundjob.h"

class QWidget;

namespace plab {

// For runAndWait. The dialog appears only if the job takes more than a moment, and only while
// there is a window. With no parent, it is the active window's.
Waiter progressDialog(QWidget *parent = nullptr, const QString &text = Tr::tr("Computing…"));

} // namespace plab
