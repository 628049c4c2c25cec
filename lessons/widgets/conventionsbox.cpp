#include "lessons/widgets/conventionsbox.h"

#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/explain/formula.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/theme.h"
#include "lessons/widgets/unwheeled.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace plab {

ConventionsBox::ConventionsBox(std::vector<ConventionChoice> choices, Apply apply, QWidget *parent)
    : QWidget(parent), m_apply(std::move(apply)), m_choices(std::move(choices)),
      m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(0, int(92 * styleOf(*this).unit()));
    for (const ConventionChoice &choice : m_choices) {
        auto *box = new Unwheeled<QComboBox>("convention-" + choice.name, choice.title, this);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setPlaceholderText(Tr::tr("differs between pages"));
        box->addItems(choice.options);
        addRow(box);
        m_boxes.push_back(box);
        connect(box, &QComboBox::activated, this, [this, box, &choice](int option) {
            if (option == commonOption(choice, m_shown))
                return;
            attempt(*box, [&choice, option](Conventions &next) {
                if (choice.read(next))
                    choice.write(next, option);
            });
        });
    }
    m_margin = new Unwheeled<QLineEdit>("convention-margin", Tr::tr("Margin"), this);
    m_margin->setPlaceholderText(Tr::tr("none"));
    addRow(m_margin);
    connect(m_margin, &QLineEdit::editingFinished, this, &ConventionsBox::takeMargin);

    m_formulas = named("convention-formulas", new MarkupLabel({}, MarkupLabel::Fit::Wrap, this));
    m_formulas->setMargin(6);
    m_formulas->setFrameShape(QFrame::StyledPanel);

    m_grid->addWidget(m_formulas, m_grid->rowCount(), 0, 1, 2);
}

// In Qt 6.4, a QFormLayout with hidden rows above a wrapping label corrupts memory.
void ConventionsBox::addRow(QWidget *control)
{
    auto *label = new QLabel(control->accessibleName(), this);
    label->setBuddy(control);
    const int row = m_grid->rowCount();
    m_grid->addWidget(label, row, 0);
    m_grid->addWidget(control, row, 1);
    m_labels[control] = label;
}

void ConventionsBox::showRow(QWidget *control, bool isShown)
{
    m_labels[control]->setVisible(isShown);
    setShown(*control, isShown);
}

void ConventionsBox::display(std::vector<Conventions> all)
{
    m_shown = std::move(all);
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const std::optional<int> option = commonOption(m_choices[index], m_shown);
        showRow(m_boxes[index], option.has_value());
        m_boxes[index]->setCurrentIndex(option.value_or(0));
    }
    const auto withMargin = std::ranges::find_if(
        m_shown, [](const Conventions &each) { return takesMargin(each.setup.training); });
    showRow(m_margin, withMargin != m_shown.end());
    if (withMargin != m_shown.end() && !m_margin->isModified()) {
        const std::optional<double> margin = withMargin->setup.training.margin;
        m_margin->setText(margin ? NumberFormat().exact(*margin) : QString());
    }
    m_formulas->setMarkup(formulasOf(m_shown.front().setup, m_shown.front().notation).join(u'\n'));
}

void ConventionsBox::attempt(QWidget &control, const Change &change)
{
    tryEdit(control, control.rect(), [&] { m_apply(change, control.accessibleName()); });
    // A refused choice must not stay on show.
    display(m_shown);
}

void ConventionsBox::takeMargin()
{
    if (!m_margin->isModified())
        return;
    m_margin->setModified(false);
    attempt(*m_margin, [text = m_margin->text().trimmed()](Conventions &next) {
        const auto margin = text.isEmpty() ? std::nullopt : std::optional(parseNotNegative(text));
        if (takesMargin(next.setup.training))
            next.setup.training.margin = margin;
    });
}

} // namespace plab
