#include "lessons/page/stepline.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/explain/narration.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace plab {

StepLine::StepLine(QGridLayout &grid, const QString &name, const QString &label,
                   const QString &fullLabel, bool hasHelp)
    : m_hasHelp(hasHelp)
{
    QWidget *owner = grid.parentWidget();
    const QString spoken = markup::toSpoken(fullLabel);
    m_label = new MarkupLabel(label + " =", MarkupLabel::Fit::OneLine, owner);
    m_cell = named(name, new QLineEdit(owner), spoken);
    m_cell->setMaxLength(200);
    m_cell->setMinimumWidth(40);
    m_verdict = plainLabel("verdict-" + name, {}, owner);
    m_verdict->setWordWrap(false);
    m_verdict->setMinimumWidth(owner->fontMetrics().horizontalAdvance("(✓) −0.0000"));
    m_help = named("help-" + name, new QToolButton(owner), Tr::tr("Help with %1").arg(spoken));
    m_help->setText("?");
    m_help->setToolTip(Tr::tr("Shows the formula, then its numbers, and then the value. You can "
                              "also type a question mark."));
    m_help->setFocusPolicy(Qt::NoFocus);
    m_note = named("note-" + name, new MarkupLabel({}, MarkupLabel::Fit::Wrap, owner));
    m_note->setMargin(2);
    m_note->setAutoFillBackground(true);

    const int row = grid.rowCount();
    grid.addWidget(m_label, row, 0, Qt::AlignRight);
    grid.addWidget(m_cell, row, 1);
    grid.addWidget(m_verdict, row, 2);
    grid.addWidget(m_help, row, 3);
    grid.addWidget(m_note, row + 1, 0, 1, -1);
    if (hasHelp)
        grid.setColumnMinimumWidth(3, m_help->sizeHint().width());
}

QWidget &StepLine::note() const
{
    return *m_note;
}

QWidget &StepLine::stop() const
{
    return m_isWorked ? note() : *m_cell;
}

void StepLine::showWorked(const QString &line)
{
    m_isWorked = true;
    m_note->setMarkup(line);
    m_note->show();
    setTextColour(*m_note, styleOf(*m_cell).ink);
    if (m_cell->hasFocus())
        m_note->setFocus();
    for (QWidget *widget : QWidgetList{m_label, m_cell, m_verdict, m_help})
        widget->hide();
}

void StepLine::showEntry(const Entry &entry)
{
    m_isWorked = false;
    for (QWidget *widget : QWidgetList{m_label, m_cell, m_verdict})
        widget->show();
    if (m_note->hasFocus())
        m_cell->setFocus();
    if (m_cell->text() != entry.text)
        m_cell->setText(entry.text);
    m_help->setVisible(m_hasHelp && entry.offersHelp);

    const Style style = styleOf(*m_cell);
    const bool isRight = entry.verdict == StepVerdict::Right;
    const bool isWrong = entry.verdict == StepVerdict::Wrong;
    const bool follows = entry.verdict == StepVerdict::Follows;
    const QString word = follows         ? Tr::tr("follows")
                         : entry.verdict ? verdictWord(isRight)
                                         : QString();
    const QString sign = isRight ? "✓ " : isWrong ? "✗ " : follows ? "(✓) " : "";
    m_verdict->setText(sign + (entry.value.isEmpty() && follows ? word : entry.value));
    m_verdict->setToolTip(word);
    setTextColour(*m_verdict, isRight ? style.right : isWrong ? style.wrong : style.muted);

    QStringList notes{entry.remark, entry.help};
    notes.removeAll(QString());
    m_note->setMarkup(notes.join(u'\n'));
    m_note->setHidden(notes.isEmpty());
    setTextColour(*m_note, isWrong && entry.help.isEmpty() ? style.wrong : style.ink);
    m_cell->setAccessibleDescription(
        QStringList{entry.value, word, markup::toSpoken(notes.join(u' '))}.join(u' ').simplified());
}

void StepLine::setTinted(bool isTinted) const
{
    const auto paint = [](QWidget &widget, QPalette::ColorRole role, const QColor &ground) {
        if (QPalette colours = widget.palette(); colours.color(role) != ground) {
            colours.setColor(role, ground);
            widget.setPalette(colours);
        }
    };
    const QColor tint = faded(styleOf(*m_cell).accent, 0.14);
    paint(*m_cell, QPalette::Base,
          isTinted ? tint : m_cell->parentWidget()->palette().color(QPalette::Base));
    paint(*m_note, QPalette::Window, isTinted && m_isWorked ? tint : QColor(Qt::transparent));
}

} // namespace plab
