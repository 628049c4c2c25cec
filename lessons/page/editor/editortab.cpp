#include "editortab.h"

#include "error.h"
#include "numberformat.h"
#include "numberinput.h"
#include "tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <cmath>

namespace plab {

EditorTab::EditorTab() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(6, 8, 6, 6);
    m_form->setVerticalSpacing(5);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QLineEdit *EditorTab::addLine(const char *name, const QString &label, const QString &placeholder)
{
    auto *line = new QLineEdit(this);
    line->setObjectName(name);
    line->setAccessibleName(label);
    line->setPlaceholderText(placeholder);
    m_form->addRow(label, line);
    connect(line, &QLineEdit::textEdited, this, &EditorTab::edited);
    return line;
}

QPlainTextEdit *EditorTab::addText(const char *name, const QString &label, int lines)
{
    auto *text = new QPlainTextEdit(this);
    text->setObjectName(name);
    text->setAccessibleName(label);
    text->setTabChangesFocus(true);
    text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    text->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);
    auto *group = new QWidget(this);
    auto *layout = new QVBoxLayout(group);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(new QLabel(label, group));
    layout->addWidget(text);
    m_form->addRow(group);
    connect(text, &QPlainTextEdit::textChanged, this, &EditorTab::edited);
    return text;
}

QComboBox *EditorTab::addChoice(const char *name, const QString &label, const QStringList &items)
{
    auto *box = new QComboBox(this);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItems(items);
    m_form->addRow(label, box);
    connect(box, &QComboBox::activated, this, &EditorTab::edited);
    return box;
}

QCheckBox *EditorTab::addCheck(const char *name, const QString &text)
{
    auto *box = new QCheckBox(text, this);
    box->setObjectName(name);
    m_form->addRow(box);
    connect(box, &QCheckBox::clicked, this, &EditorTab::edited);
    return box;
}

QPushButton *EditorTab::addButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    m_form->addRow(button);
    return button;
}

void EditorTab::addNote(const QString &text)
{
    auto *label = new QLabel(text, this);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    m_form->addRow(label);
}

std::optional<double> EditorTab::numberIn(const QLineEdit &line)
{
    if (line.text().trimmed().isEmpty())
        return std::nullopt;
    const double value = parseNumber(line.text());
    if (value < 0 || value > 100'000)
        throw Error(Tr::tr("%1 must lie between 0 and 100,000.").arg(line.accessibleName()));
    return value;
}

std::optional<int> EditorTab::countIn(const QLineEdit &line)
{
    const std::optional<double> value = numberIn(line);
    return value >= 1 ? std::optional(int(std::lround(*value))) : std::nullopt;
}

void EditorTab::setNumber(QLineEdit &line, std::optional<double> value)
{
    line.setText(value ? NumberFormat().exact(*value) : QString());
}

} // namespace plab
