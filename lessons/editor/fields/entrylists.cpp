#include "lessons/editor/fields/entrylists.h"

#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/editor/fields/quantitypicker.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace plab {

EntryList::EntryList(const QString &heading, EditorTab &tab) : QWidget(&tab), m_tab(tab)
{
    QBoxLayout *layout = inColumn({plainLabel({}, heading, this)}, this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
}

void EntryList::addRow()
{
    QWidget *row = makeRow(rowCount());
    row->layout()->setContentsMargins(0, 0, 0, 7);
    layout()->addWidget(row);
    m_rows << row;
    orderTabsAsLaidOut(m_tab);
}

void EntryList::showRows()
{
    int used = rowCount();
    while (used > 0 && isEmpty(used - 1))
        --used;
    if (used == rowCount())
        addRow();
    for (int row = 0; row < rowCount(); ++row) {
        showDetails(row, !isEmpty(row));
        // A row that is emptied for typing anew stays.
        m_rows[row]->setVisible(row <= used || m_rows[row]->isAncestorOf(window()->focusWidget()));
    }
}

void EntryList::fill(int count, const std::function<void(int)> &fillRow)
{
    const QScopedValueRollback changing(m_isChanging, true);
    while (rowCount() < count)
        addRow();
    for (int row = 0; row < rowCount(); ++row) {
        clear(row);
        if (row < count)
            fillRow(row);
    }
    showRows();
}

void EntryList::edit(const std::function<void()> &change)
{
    {
        const QScopedValueRollback changing(m_isChanging, true);
        change();
    }
    noteEdit();
}

void EntryList::noteEdit()
{
    if (m_isChanging)
        return;
    showRows();
    emit edited();
}

ProseEdit *EntryList::makeLine(const QString &name, const QString &title, ProseEdit::Holds holds)
{
    ProseEdit *line = named(name, m_tab.makeProse(1, ProseEdit::Enter::Leaves, holds), title);
    connect(line, &ProseEdit::textChanged, this, &EntryList::noteEdit);
    return line;
}

QWidget *EntryList::makeRemover(const QString &name, const QString &title,
                                const std::function<void()> &remove)
{
    QToolButton *button = iconButton("remove", title, this);
    button->setObjectName(name);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    connect(button, &QToolButton::clicked, this, [this, remove] { edit(remove); });
    return button;
}

OptionList::OptionList(EditorTab &tab) : EntryList(Tr::tr("The options; tick what is right"), tab)
{}

QWidget *OptionList::makeRow(int row)
{
    const QString name = QString("task-option-%1").arg(row + 1);
    const auto remove = [this, row] {
        clear(row);
        setOptions(options());
    };
    const Row &fields = m_fields.emplace_back(
        Row{named(name + "-right", new QCheckBox(this), Tr::tr("Option %1 is right").arg(row + 1)),
            makeLine(name, Tr::tr("Option %1").arg(row + 1), ProseEdit::Holds::Pictures),
            makeRemover(name + "-remove", Tr::tr("Remove option %1").arg(row + 1), remove),
            makeLine(name + "-why", Tr::tr("Feedback on option %1").arg(row + 1),
                     ProseEdit::Holds::Quantities)});
    fields.text->setPlaceholderText(Tr::tr("Add an option"));
    fields.why->setPlaceholderText(Tr::tr("Feedback, if you like"));
    connect(fields.isRight, &QCheckBox::clicked, this, [this, row](bool isRight) {
        for (int other = 0; other < rowCount() && isRight && m_isSingle; ++other)
            m_fields[other].isRight->setChecked(other == row);
        noteEdit();
    });
    QWidget *whole = rowWidget(
        {fields.isRight, {columnWidget({fields.text, fields.why}, this), 1}, fields.remover}, this);
    fields.isRight->setMinimumHeight(fields.text->minimumHeight());
    for (QWidget *side : {static_cast<QWidget *>(fields.isRight), fields.remover})
        whole->layout()->setAlignment(side, Qt::AlignTop);
    return whole;
}

bool OptionList::isEmpty(int row) const
{
    return m_fields[row].text->document()->isEmpty() && m_fields[row].why->document()->isEmpty();
}

void OptionList::clear(int row)
{
    m_fields[row].isRight->setChecked(false);
    m_fields[row].text->clear();
    m_fields[row].why->clear();
}

void OptionList::showDetails(int row, bool isInUse)
{
    setShown(*m_fields[row].why, isInUse);
    setShown(*m_fields[row].remover, isInUse);
}

void OptionList::setOptions(std::span<const TaskOption> options)
{
    fill(int(options.size()), [&](int row) {
        m_fields[row].isRight->setChecked(options[row].correct);
        m_fields[row].text->setSource(options[row].text);
        m_fields[row].why->setSource(options[row].why);
    });
}

std::vector<TaskOption> OptionList::options() const
{
    std::vector<TaskOption> all;
    for (int row = 0; row < rowCount(); ++row) {
        const Row &fields = m_fields[row];
        if (!isEmpty(row))
            all.push_back({fields.text->source().trimmed(), fields.isRight->isChecked(),
                           fields.why->source().trimmed()});
    }
    return all;
}

BlankList::BlankList(EditorTab &tab, QuantityPicker &picker)
    : EntryList(Tr::tr("The blanks to fill in"), tab), m_picker(picker)
{}

QWidget *BlankList::makeRow(int row)
{
    const QString name = QString("task-blank-%1").arg(row + 1);
    Row fields{named(name, new QLineEdit(this), Tr::tr("Answer of blank %1").arg(row + 1))};
    fields.answer->setPlaceholderText(Tr::tr("Type a number, or pick"));
    connect(fields.answer, &QLineEdit::textEdited, this, &BlankList::noteEdit);
    const auto addPicker = [&](const char *suffix, const QString &text, const QString &title,
                               auto pick) {
        auto *button = named(name + suffix, new QToolButton(this), title.arg(row + 1));
        button->setText(text);
        button->setToolTip(button->accessibleName());
        button->setFocusPolicy(Qt::StrongFocus);
        connect(button, &QToolButton::clicked, this, [this, row, pick] {
            if (const std::optional<int> asked = tab().words().rowOf(blankIn(row).quantity))
                m_picker.setRow(*asked);
            (m_picker.*pick)(QuantityPicker::Use::Blank,
                             std::bind_front(&BlankList::takeQuantity, this, row));
        });
        fields.pickers << button;
        return button;
    };
    const auto caption = [this](const QString &text) {
        QLabel *label = mutedNote({}, text, this);
        const QFontMetrics metrics = fontMetrics();
        label->setFixedWidth(std::max(metrics.horizontalAdvance(Tr::tr("Answer")),
                                      metrics.horizontalAdvance(Tr::tr("Label")))
                             + 4);
        return label;
    };
    QWidget *answer = rowWidget(
        {caption(Tr::tr("Answer")),
         {fields.answer, 1},
         addPicker("-list", Tr::tr("List…"), Tr::tr("Choose the answer of blank %1 from a list"),
                   &QuantityPicker::chooseFromList),
         addPicker("-point", Tr::tr("Point", "at a figure"),
                   Tr::tr("Point at the answer of blank %1 in a figure"),
                   &QuantityPicker::startPointing)},
        this);
    fields.label = makeLine(name + "-label", Tr::tr("Label of blank %1").arg(row + 1),
                            ProseEdit::Holds::Formulas);
    fields.why = makeLine(name + "-why", Tr::tr("Feedback on blank %1").arg(row + 1),
                          ProseEdit::Holds::Quantities);
    fields.why->setPlaceholderText(Tr::tr("Feedback"));
    const auto remove = [this, row] {
        clear(row);
        setBlanks(blanks());
    };
    fields.details =
        rowWidget({caption(Tr::tr("Label")),
                   {fields.label, 1},
                   {fields.why, 1},
                   makeRemover(name + "-remove", Tr::tr("Remove blank %1").arg(row + 1), remove)},
                  this);
    m_fields.push_back(fields);
    return columnWidget({answer, fields.details}, this);
}

bool BlankList::isEmpty(int row) const
{
    const Row &fields = m_fields[row];
    return fields.answer->text().isEmpty() && fields.label->document()->isEmpty()
           && fields.why->document()->isEmpty();
}

void BlankList::clear(int row)
{
    m_fields[row].answer->clear();
    m_fields[row].label->clear();
    m_fields[row].why->clear();
}

void BlankList::showDetails(int row, bool isInUse)
{
    setShown(*m_fields[row].details, isInUse);
    for (QWidget *picker : std::as_const(m_fields[row].pickers))
        setUsable(*picker, tab().hasData());
}

void BlankList::takeQuantity(int row, const QString &name)
{
    const QuantityWords &words = tab().words();
    const TaskBlank old = blankIn(row);
    m_fields[row].answer->setFocus();
    edit([&] {
        m_fields[row].answer->setText(words.title(name));
        // A label that the teacher wrote stays.
        if (old.label.isEmpty() || old.label == words.label(old.quantity))
            m_fields[row].label->setSource(words.label(name));
    });
}

void BlankList::setBlanks(std::span<const TaskBlank> blanks)
{
    fill(int(blanks.size()), [&](int row) {
        const TaskBlank &blank = blanks[row];
        const QString title = tab().words().title(blank.quantity);
        m_fields[row].answer->setText(blank.answer      ? NumberFormat().exact(*blank.answer)
                                      : title.isEmpty() ? blank.quantity
                                                        : title);
        m_fields[row].label->setSource(blank.label);
        m_fields[row].why->setSource(blank.why);
    });
}

TaskBlank BlankList::blankIn(int row) const
{
    const Row &fields = m_fields[row];
    TaskBlank blank{.label = fields.label->source().trimmed(),
                    .why = fields.why->source().trimmed()};
    const QString typed = fields.answer->text().trimmed();
    try {
        blank.answer = parseNumber(typed);
    } catch (const Error &) {
        // What is no quantity either is kept as typed, and so waits as a draft.
        const QString name = tab().words().nameOf(typed);
        blank.quantity = name.isEmpty() ? typed : name;
    }
    return blank;
}

std::vector<TaskBlank> BlankList::blanks() const
{
    std::vector<TaskBlank> all;
    for (int row = 0; row < rowCount(); ++row) {
        if (!isEmpty(row))
            all.push_back(blankIn(row));
    }
    return all;
}

} // namespace plab
