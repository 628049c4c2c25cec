#include "lessons/widgets/smallwidgets.h"

#include "lessons/widgets/focusring.h"

#include <QDialog>

namespace plab {

QLabel *plainLabel(const QString &name, const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QPushButton *pushButton(const QString &name, const QString &text, QWidget *parent,
                        const std::function<void()> &perform)
{
    auto *button = new QPushButton(text, parent);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, parent, perform);
    return button;
}

QDialogButtonBox *dialogButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons, &dialog);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

void setShown(QWidget &control, bool isShown)
{
    if (!isShown)
        releaseFocus(control);
    control.setVisible(isShown);
}

void setUsable(QWidget &control, bool isUsable)
{
    if (!isUsable)
        releaseFocus(control);
    control.setEnabled(isUsable);
}

} // namespace plab
