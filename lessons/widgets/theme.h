#pragma once

// The application's colours, icons and buttons, in a light and a dark form.

#include "lessons/plots/drawing/style.h"

#include <QIcon>
#include <QWidget>

class QAbstractButton;
class QToolButton;

namespace plab {

// Sets the application's widget style and palette.
void applyTheme(bool dark, bool animated);
// The figure style that goes with a widget's palette and font.
Style styleOf(const QWidget &widget);
// One of resources/icons, in the colour of the text beside it.
QIcon themedIcon(const QString &name);
// Filled with the accent colour: the one thing to press next.
void makePrimary(QAbstractButton &button, bool primary = true);
// Its name is read out, and shown as a tip, where it has no text.
QToolButton *iconButton(const QString &icon, const QString &name, QWidget *parent = nullptr);

} // namespace plab
