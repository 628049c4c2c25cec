#include "lessons/editor/fields/quantitydialog.h"

#include "lessons/editor/fields/fieldrows.h"
#include "lessons/explain/quantities.h"
#include "lessons/widgets/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace plab {

namespace {

// So that typing h1 finds h₁.
QString searchable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace

std::optional<QString> quickValueOf(const QString &name, const Readout &readout)
{
    // A list asks for hundreds of slopes, but for the bound only thrice.
    const double budget = name.contains(u'.') ? kCostPerFrame / 400 : kCostPerFrame;
    return costOfQuantity(name, readout.snapshot.setup()) > budget ? QString()
                                                                   : quantityText(name, readout);
}

QuantityDialog::QuantityDialog(const QuantityWords &words, const Readout &readout,
                               std::optional<int> row, QWidget *parent)
    : QDialog(parent), m_words(words), m_readout(readout),
      m_search(named("quantity-search", new QLineEdit(this), Tr::tr("Search"))),
      m_row(named("quantity-row", new QSpinBox(this), Tr::tr("Row"))),
      m_list(named("quantity-list", new QTreeWidget(this), Tr::tr("Quantities")))
{
    setWindowTitle(Tr::tr("Choose a Quantity"));
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_row->setRange(row ? 1 : 0, readout.snapshot.data().rows());
    if (!row)
        m_row->setSpecialValueText(Tr::tr("the selected one"));
    m_row->setValue(row.value_or(-1) + 1);
    auto *rowLabel = new QLabel(Tr::tr("&Row"), this);
    rowLabel->setBuddy(m_row);
    m_list->setHeaderLabels({Tr::tr("Quantity"), Tr::tr("At the start")});
    spaceRowsOf(*m_list);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QDialogButtonBox *buttons =
        dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    inColumn({inRow({{m_search, 1}, rowLabel, m_row}), m_list, buttons}, this);
    resize((QSizeF(460, 540) * styleOf(*this).unit()).toSize().boundedTo(parent->window()->size()));

    connect(m_search, &QLineEdit::textChanged, this, &QuantityDialog::filter);
    connect(m_row, &QSpinBox::valueChanged, this, &QuantityDialog::fill);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!chosen().isEmpty());
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, buttons->button(QDialogButtonBox::Ok),
            &QPushButton::click);
    fill();
}

QString QuantityDialog::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return item ? item->data(0, Qt::UserRole).toString() : QString();
}

std::optional<int> QuantityDialog::row() const
{
    return m_row->value() > 0 ? std::optional(m_row->value() - 1) : std::nullopt;
}

void QuantityDialog::fill()
{
    // Another row keeps the place in the list.
    const QModelIndex current = m_list->currentIndex();
    const int groupPlace = current.parent().row();
    const int place = current.row();
    m_list->clear();
    for (const QuantityWords::Group &group : m_words.groups(row())) {
        auto *heading = new QTreeWidgetItem(m_list, {group.title});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFont(0, styleOf(*this).scaledFont(1, true));
        for (const QString &name : group.names) {
            if (const std::optional<QString> value = quickValueOf(name, m_readout)) {
                auto *item = new QTreeWidgetItem(heading, {m_words.title(name), *value});
                item->setData(0, Qt::UserRole, name);
                item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            }
        }
    }
    m_list->expandAll();
    if (const QTreeWidgetItem *heading = m_list->topLevelItem(groupPlace))
        m_list->setCurrentItem(heading->child(place));
    filter();
}

void QuantityDialog::filter()
{
    const QStringList wanted = searchable(m_search->text()).split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int group = 0; group < m_list->topLevelItemCount(); ++group) {
        QTreeWidgetItem *heading = m_list->topLevelItem(group);
        bool hasMatch = false;
        for (int index = 0; index < heading->childCount(); ++index) {
            QTreeWidgetItem *item = heading->child(index);
            const QString text = searchable(item->text(0));
            const bool matches = std::ranges::all_of(
                wanted, [&text](const QString &word) { return text.contains(word); });
            item->setHidden(!matches);
            hasMatch = hasMatch || matches;
            first = !first && matches ? item : first;
        }
        heading->setHidden(!hasMatch);
    }
    if (chosen().isEmpty() || m_list->currentItem()->isHidden())
        m_list->setCurrentItem(first);
}

void QuantityDialog::keyPressEvent(QKeyEvent *event)
{
    if (m_search->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        m_list->setFocus();
        QKeyEvent again(event->type(), event->key(), event->modifiers());
        QCoreApplication::sendEvent(m_list, &again);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace plab
