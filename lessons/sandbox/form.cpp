#include "lessons/sandbox/form.h"

#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/theme.h"
#include "lessons/widgets/unwheeled.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace plab {

Form::Form(Experiment &experiment, const QString &name, const QString &title, QWidget *parent)
    : QWidget(parent), m_experiment(experiment), m_layout(new QVBoxLayout(this)),
      m_more(new QPushButton(Tr::tr("More"), this))
{
    m_layout->setContentsMargins(0, 5, 0, 4);
    m_layout->setSpacing(4);
    QLabel *heading = groupHeading(title, this);
    heading->setVisible(!title.isEmpty());
    named("more-" + name, m_more, Tr::tr("More settings: %1").arg(title));
    m_more->setCheckable(true);
    m_more->setFlat(true);
    m_more->setIcon(themedIcon("more"));
    m_more->setFixedHeight(fontMetrics().height() + 9);
    m_more->hide();
    m_layout->addLayout(inRow({{heading, 1}, m_more}));
    connect(m_more, &QPushButton::toggled, this, &Form::refresh);
    connect(&experiment, &Experiment::changed, this, &Form::refresh);
}

bool Form::isOffered(Setting setting) const
{
    return !contains(m_experiment.page().hideSettings, setting);
}

Form::Condition Form::ifOffered(Setting setting) const
{
    return [this, setting] { return isOffered(setting); };
}

void Form::onChange(const std::function<void()> &refresh)
{
    m_refreshers.push_back(refresh);
    refresh();
}

void Form::refresh() const
{
    for (const auto &refresher : m_refreshers)
        refresher();
}

void Form::attempt(QWidget &widget, const QString &title, const std::function<void()> &edit)
{
    m_stepName = title;
    tryEdit(widget, widget.rect(), edit);
    refresh();
}

QWidget *Form::choice(const QString &name, const QString &title, const Read<QStringList> &items,
                      const Read<int> &read, const Write<int> &write)
{
    auto *box = new Unwheeled<QComboBox>(name, title, this);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(24);
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        if (index != read())
            attempt(*box, title, [&] { write(index); });
    });
    onChange([box, items, read, shown = QStringList()]() mutable {
        if (const QStringList now = items(); now != shown) {
            box->clear();
            box->addItems(shown = now);
        }
        box->setCurrentIndex(read());
    });
    return box;
}

QWidget *Form::count(const QString &name, const QString &title, int low, int high,
                     const Read<int> &read, const Write<int> &write, const QString &suffix)
{
    auto *box = new Unwheeled<QSpinBox>(name, title, this);
    box->setRange(low, high);
    box->setSuffix(suffix);
    box->setSingleStep(suffix == u'%' ? 5 : 1);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this,
            [=, this](int value) { attempt(*box, title, [&] { write(value); }); });
    onChange([box, read] {
        const QSignalBlocker blocker(box);
        if (box->value() != read())
            box->setValue(read());
    });
    return box;
}

QWidget *Form::number(const QString &name, const QString &title, const QString &placeholder,
                      const Read<std::optional<double>> &read,
                      const Write<std::optional<double>> &write)
{
    auto *line = new Unwheeled<QLineEdit>(name, title, this);
    line->setPlaceholderText(placeholder);
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        const QString text = line->text().trimmed();
        if (!line->isModified())
            return;
        line->setModified(false);
        attempt(*line, title, [&] {
            const bool isNothing = text.isEmpty() && !line->placeholderText().isEmpty();
            write(isNothing ? std::nullopt : std::optional(parseNotNegative(text)));
        });
    });
    onChange([this, line, read] {
        const std::optional<double> value = read();
        const QString text = value ? m_experiment.format().exact(*value) : QString();
        if (!line->isModified() && line->text() != text)
            line->setText(text);
    });
    return line;
}

QWidget *Form::check(const QString &name, const QString &text, const Read<bool> &read,
                     const Write<bool> &write)
{
    auto *box = named(name, new QCheckBox(text, this));
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { attempt(*box, text, [&] { write(on); }); });
    onChange([box, read] { box->setChecked(read()); });
    return box;
}

QWidget *Form::viewCheck(const QString &name, const QString &text, bool View::*member)
{
    return check(
        name, text, [this, member] { return view().*member; },
        [this, member](bool on) { setInView(member, on); });
}

QWidget *Form::button(const QString &name, const QString &text,
                      const std::function<void()> &perform)
{
    auto *push = named(name, new QPushButton(text, this));
    connect(push, &QPushButton::clicked, this, [=, this] { attempt(*push, text, perform); });
    return push;
}

void Form::addRow(const QString &label, const QList<QWidget *> &widgets, const Condition &isShown)
{
    auto *row = new QWidget(this);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    if (!label.isEmpty()) {
        auto *name = new QLabel(label, row);
        name->setFixedWidth(int(92 * styleOf(*this).unit()));
        name->setWordWrap(true);
        name->setBuddy(widgets.front());
        layout->addWidget(name);
    }
    for (QWidget *widget : widgets)
        layout->addWidget(widget, qobject_cast<QAbstractButton *>(widget) && widgets.size() > 1
                                          && !label.isEmpty()
                                      ? 0
                                      : 1);
    m_layout->addWidget(row);
    onChange([this, row, isShown, isMore = m_isAddingMore] {
        row->setVisible((!isMore || m_more->isChecked()) && (!isShown || isShown()));
    });
}

void Form::beginMore()
{
    m_isAddingMore = true;
    m_more->show();
}

} // namespace plab
