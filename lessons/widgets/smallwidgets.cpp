#include "lessons/widgets/smallwidgets.h"

#include "lessons/widgets/focusring.h"
#include "lessons/widgets/theme.h"

#include <QDialog>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace plab {

QBoxLayout *inRow(const QList<LayoutPart> &parts, QWidget *owner)
{
    auto *layout = new QBoxLayout(QBoxLayout::LeftToRight, owner);
    for (const auto &[item, stretch] : parts) {
        if (auto *inner = qobject_cast<QLayout *>(item))
            layout->addLayout(inner, stretch);
        else
            layout->addWidget(static_cast<QWidget *>(item), stretch);
    }
    return layout;
}

QBoxLayout *inColumn(const QList<LayoutPart> &parts, QWidget *owner)
{
    QBoxLayout *layout = inRow(parts, owner);
    layout->setDirection(QBoxLayout::TopToBottom);
    return layout;
}

QLabel *plainLabel(const QString &name, const QString &text, QWidget *parent)
{
    auto *label = named(name, new QLabel(parent));
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel *groupHeading(const QString &text, QWidget *parent)
{
    auto *heading = new QLabel(text, parent);
    heading->setFont(styleOf(*parent).scaledFont(1.07, true));
    heading->setForegroundRole(QPalette::Link);
    return heading;
}

QPushButton *pushButton(const QString &name, const QString &text, QWidget *parent,
                        const std::function<void()> &perform)
{
    auto *button = named(name, new QPushButton(text, parent));
    QObject::connect(button, &QPushButton::clicked, parent, perform);
    return button;
}

QTreeWidget *roomyList(const QString &name, const QString &accessibleName, QWidget *parent)
{
    class RoomyRows : public QStyledItemDelegate
    {
    public:
        using QStyledItemDelegate::QStyledItemDelegate;
        QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
        {
            return QStyledItemDelegate::sizeHint(option, index)
                   + QSize(1, 1) * option.fontMetrics.ascent();
        }
    };
    auto *list = named(name, new QTreeWidget(parent), accessibleName);
    list->setItemDelegate(new RoomyRows(list));
    list->setRootIsDecorated(false);
    list->setItemsExpandable(false);
    list->setUniformRowHeights(true);
    return list;
}

QDialogButtonBox *dialogButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons, &dialog);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

void setTextColour(QWidget &widget, const QColor &colour)
{
    QPalette palette = widget.palette();
    if (palette.color(QPalette::Text) == colour)
        return;
    palette.setColor(QPalette::Text, colour);
    palette.setColor(QPalette::WindowText, colour);
    widget.setPalette(palette);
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
