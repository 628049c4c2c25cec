#include "lessons/editor/fields/fieldrows.h"

#include "lessons/widgets/theme.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace plab {

namespace {

struct SpacedRows : QStyledItemDelegate
{
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index)
               + QSize(0, option.fontMetrics.height() / 2);
    }
};

QWidget *withoutMargins(QBoxLayout *layout, int spacing)
{
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout->parentWidget();
}

void collectTabStops(const QLayout &layout, QWidgetList &stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        QWidget *widget = item->widget();
        if (widget && widget->focusPolicy() & Qt::TabFocus)
            stops << widget;
        else if (const QLayout *inner = widget ? widget->layout() : item->layout())
            collectTabStops(*inner, stops);
        else if (widget)
            stops << widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    }
}

} // namespace

QWidget *labelledRow(const QString &label, const QList<LayoutPart> &controls, QWidget *parent,
                     LabelWidth width)
{
    QLabel *name = plainLabel({}, label, parent);
    name->setFixedWidth(int(int(width) * styleOf(*parent).unit()));
    auto *first = static_cast<QWidget *>(controls.front().item);
    name->setBuddy(first);
    if (first->accessibleName().isEmpty())
        first->setAccessibleName(label);
    return rowWidget(QList<LayoutPart>{name} + controls, parent);
}

QWidget *rowWidget(const QList<LayoutPart> &parts, QWidget *parent)
{
    return withoutMargins(inRow(parts, new QWidget(parent)), 4);
}

QWidget *columnWidget(const QList<LayoutPart> &parts, QWidget *parent)
{
    return withoutMargins(inColumn(parts, new QWidget(parent)), 3);
}

QLabel *mutedNote(const QString &name, const QString &text, QWidget *parent)
{
    QLabel *note = plainLabel(name, text, parent);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

void spaceRowsOf(QAbstractItemView &list)
{
    list.setItemDelegate(new SpacedRows(&list));
}

void orderTabsAsLaidOut(const QWidget &form)
{
    QWidgetList stops;
    collectTabStops(*form.layout(), stops);
    stops.removeIf([](const QWidget *stop) { return !(stop->focusPolicy() & Qt::TabFocus); });
    for (int index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace plab
