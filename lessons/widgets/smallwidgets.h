#pragma once

// Makes the labels, buttons and layouts that many widgets need, each in one call.
// An object name is for tests and for accessibility tools; the program never acts on one.

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

class QDialog;
class QTreeWidget;

namespace plab {

// Gives a new widget its object name, and the name that a screen reader says.
template <typename Widget>
Widget *named(const QString &name, Widget *widget, const QString &accessibleName = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

// A widget or an inner layout, with its share of any spare room.
struct LayoutPart
{
    LayoutPart(QObject *item, int stretch = 0) : item(item), stretch(stretch) {}

    QObject *item;
    int stretch;
};

// Without an owner, the layout is to become a part of another.
QBoxLayout *inRow(const QList<LayoutPart> &parts, QWidget *owner = nullptr);
QBoxLayout *inColumn(const QList<LayoutPart> &parts, QWidget *owner = nullptr);

// It wraps, and shows the text as it is, so that a user's text cannot be taken for HTML.
QLabel *plainLabel(const QString &name, const QString &text, QWidget *parent);
// The title above a group of controls.
QLabel *groupHeading(const QString &text, QWidget *parent);
QPushButton *pushButton(const QString &name, const QString &text, QWidget *parent,
                        const std::function<void()> &perform);
// A list with no arrows to unfold, whose rows have some air between them.
QTreeWidget *roomyList(const QString &name, const QString &accessibleName, QWidget *parent);
// They accept or reject the dialog.
QDialogButtonBox *dialogButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons);

void setTextColour(QWidget &widget, const QColor &colour);
// Like setVisible() and setEnabled(), but they first release the keyboard's focus.
void setShown(QWidget &control, bool isShown);
void setUsable(QWidget &control, bool isUsable);

} // namespace plab
