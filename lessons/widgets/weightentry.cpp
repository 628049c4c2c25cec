#include "lessons/widgets/weightentry.h"

#include "lessons/base/markup.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/widgets/inlineerror.h"

#include <QKeyEvent>

namespace plab {

namespace {

bool mayType(const Readout &readout, WeightId id)
{
    return !readout.concealment.hides(id) && readout.concealment.permissions.allows(id);
}

} // namespace

WeightEntry::WeightEntry(PanelBody &panel) : QLineEdit(&panel), m_panel(panel)
{
    setObjectName("weight-entry");
    setAccessibleName(Tr::tr("Weight"));
    setAlignment(Qt::AlignCenter);
    hide();
}

void WeightEntry::open(WeightId id, const QString &typed)
{
    Experiment &experiment = m_panel.experiment();
    const std::optional<QPointF> place = m_panel.figure().placeOf(id);
    if (!place || !experiment.setup().network.contains(id))
        return;
    experiment.pause();
    const Readout readout = experiment.readout();
    const QSizeF size(5.5 * fontInfo().pixelSize(), sizeHint().height());
    const QRect rect = movedInside(rectAround(*place, size), m_panel.rect()).toRect();
    if (!tryEdit(m_panel, rect, [&] {
            if (!mayType(readout, id))
                throw Error(readout.concealment.hides(id)
                                ? Tr::tr("This weight is hidden, so it cannot be changed.")
                                : Tr::tr("This weight is locked, so it cannot be changed."));
        }))
        return;

    m_weight = id;
    setAccessibleName(markup::toSpoken(readout.names().weightInWords(id)));
    setText(readout.format.exact(readout.notation.shown(id, experiment.setup().network[id])));
    selectAll();
    if (!typed.isEmpty())
        insert(typed);
    setGeometry(rect);
    show();
    setFocus();
    experiment.setFocus(Focus::on(id));
}

bool WeightEntry::finish()
{
    Experiment &experiment = m_panel.experiment();
    const bool isTaken =
        isHidden() || !isModified() || !experiment.setup().network.contains(m_weight)
        || tryEdit(*this, rect(), [&] {
               const Readout readout = experiment.readout();
               Setup setup = experiment.setup();
               setup.network[m_weight] = readout.notation.shown(m_weight, parseNumber(text()));
               experiment.edit(setup,
                               Tr::tr("Change %1")
                                   .arg(markup::toPlain(readout.names().weightInWords(m_weight))));
           });
    if (isTaken)
        dismiss();
    return isTaken;
}

void WeightEntry::dismiss()
{
    setModified(false);
    if (hasFocus())
        m_panel.setFocus();
    hide();
}

// After the last weight, the keyboard is left on the diagram.
void WeightEntry::goOn(int direction)
{
    if (!finish())
        return;
    const Readout readout = m_panel.experiment().readout();
    std::vector<WeightId> ids = readout.snapshot.network().weightIds();
    std::erase_if(ids, [&](WeightId id) {
        return id != m_weight && (!mayType(readout, id) || !m_panel.figure().placeOf(id));
    });
    if (const int next = indexIn(ids, m_weight) + direction; next >= 0 && next < std::ssize(ids))
        open(ids[next]);
}

bool WeightEntry::event(QEvent *event)
{
    if (event->type() == QEvent::FocusOut && isVisible()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            finish();
    }
    const int key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent *>(event)->key()
                        : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab
        && key != Qt::Key_Backtab)
        return QLineEdit::event(event);
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        goOn(key == Qt::Key_Tab ? 1 : -1);
    else
        finish();
    return true;
}

} // namespace plab
