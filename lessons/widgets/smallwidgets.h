#pragma once

// Makes the labels, buttons and button boxes that many widgets need, each in one call.
// An object name is for tests and for accessibility tools; the program never acts on one.

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

class QDialog;

namespace plab {

// It wraps, and shows the text as it is, so that a user's text cannot be taken for HTML.
QLabel *plainLabel(const QString &name, const QString &text, QWidget *parent);
QPushButton *pushButton(const QString &name, const QString &text, QWidget *parent,
                        const std::function<void()> &perform);
// They accept or reject the dialog.
QDialogButtonBox *dialogButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons);

// Like setVisible() and setEnabled(), but they first release the keyboard's focus.
void setShown(QWidget &control, bool isShown);
void setUsable(QWidget &control, bool isUsable);

} // namespace plab
