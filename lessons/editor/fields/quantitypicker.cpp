#include "lessons/editor/fields/quantitypicker.h"

#include "lessons/editor/fields/quantitydialog.h"
#include "lessons/widgets/cellgrid.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace plab {

namespace {

// Nothing unless the widget is part of a figure or a table.
std::optional<Focus> focusUnder(const QWidget &widget, QPointF point)
{
    if (const auto *grid = qobject_cast<const CellGrid *>(widget.parent());
        grid && grid->viewport() == &widget)
        return grid->cells().cell(grid->indexAt(point.toPoint())).focus;
    if (const auto *body = qobject_cast<const PanelBody *>(&widget))
        return body->figure().focusAt(point);
    return std::nullopt;
}

} // namespace

QuantityPicker::QuantityPicker(const EditedPlace &place, QWidget &editor)
    : m_place(place), m_editor(editor)
{}

QuantityPicker::~QuantityPicker()
{
    disconnect();
    stopPointing();
}

Snapshot QuantityPicker::start() const
{
    const Run run(m_place.page().variants[m_place.work().variant].setup);
    const bool isQuick = costOfResults(run, Pace::Update) <= kCostPerFrame;
    return {run, {}, Pace::Update, isQuick ? nullptr : unknownResults(run.setup())};
}

std::optional<int> QuantityPicker::rowFor(Use use) const
{
    if (use == Use::Text)
        return std::nullopt;
    const int selected = m_place.work().view.row;
    return std::min(selected >= 0 ? selected : m_row,
                    m_place.page().variants.front().setup.data->rows() - 1);
}

void QuantityPicker::chooseFromList(Use use, const Taker &take)
{
    stopPointing();
    if (m_place.page().variants.empty())
        return;
    const Snapshot snapshot = start();
    const QuantityWords words(m_place.page());
    const Readout readout{
        snapshot, m_place.view()->experiment().format(), {}, m_place.page().notation};
    QuantityDialog dialog(words, readout, rowFor(use), &m_editor);
    if (dialog.exec() != QDialog::Accepted || dialog.chosen().isEmpty())
        return;
    m_row = dialog.row().value_or(m_row);
    take(dialog.chosen());
}

void QuantityPicker::startPointing(Use use, const Taker &take)
{
    stopPointing();
    if (m_place.page().variants.empty())
        return;
    m_use = use;
    m_take = take;
    qApp->installEventFilter(this);
    QApplication::setOverrideCursor(Qt::CrossCursor);
    emit pointingChanged(true);
}

void QuantityPicker::stopPointing()
{
    if (!std::exchange(m_take, {}))
        return;
    qApp->removeEventFilter(this);
    QApplication::restoreOverrideCursor();
    emit pointingChanged(false);
}

bool QuantityPicker::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<const QWidget *>(watched);
    if (!widget || !m_place.view())
        return false;
    const bool isOnPage = m_place.view()->isAncestorOf(widget);
    if (event->type() == QEvent::MouseButtonPress) {
        const auto &press = static_cast<const QMouseEvent &>(*event);
        const std::optional<Focus> focus =
            isOnPage ? focusUnder(*widget, press.position()) : std::nullopt;
        focus ? offer(*focus, press.globalPosition().toPoint()) : stopPointing();
        return focus.has_value();
    }
    const int key =
        event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent &>(*event).key() : 0;
    if (key == Qt::Key_Escape)
        stopPointing();
    else if (isOnPage && (key == Qt::Key_Return || key == Qt::Key_Enter))
        offer(m_place.view()->experiment().focus(), widget->mapToGlobal(widget->rect().center()));
    else
        return false;
    return true;
}

void QuantityPicker::offer(const Focus &focus, QPoint place)
{
    const QuantityWords words(m_place.page());
    const QStringList names = words.about(focus, rowFor(m_use));
    // A click beside the mark leaves room for another try.
    if (names.isEmpty())
        return;
    const Taker take = m_take;
    stopPointing();
    m_row = focus.row.value_or(m_row);
    const Snapshot snapshot = start();
    const Readout readout{
        snapshot, m_place.view()->experiment().format(), {}, m_place.page().notation};
    auto *menu = new QMenu(&m_editor);
    menu->setObjectName("pointed-quantities");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &name : names) {
        const QString value = quickValueOf(name, readout).value_or(QString());
        const QString text =
            words.title(name).replace(u'&', "&&") + (value.isEmpty() ? "" : " = " + value);
        menu->addAction(text, &m_editor, [take, name] { take(name); });
    }
    // Clear of the pointer, or letting go of the button would choose the first.
    menu->popup(place + QPoint(8, 8));
    menu->setActiveAction(menu->actions().front());
}

} // namespace plab
