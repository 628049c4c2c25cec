#include "lessons/editor/newlessondialog.h"

#include "lessons/document/starters.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/widgets/theme.h"

#include <QButtonGroup>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace plab {

std::optional<Workbook> askForNewLesson(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Lesson"));
    auto *title = named("new-lesson-title", new QLineEdit(&dialog), Tr::tr("Title"));
    title->setPlaceholderText(Tr::tr("New lesson"));

    QButtonGroup starters;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(1, 1);
    for (const Starter starter : allOf<Starter>()) {
        const StarterRow row = rowOf(starter);
        auto *button = named("starter-" + keyword(starter), new QRadioButton(row.title, &dialog));
        button->setAccessibleDescription(row.description);
        button->setChecked(starter == Starter::Text);
        starters.addButton(button, int(starter));
        QLabel *description = mutedNote({}, row.description, &dialog);
        description->setWordWrap(false);
        grid->addWidget(button, int(starter), 0);
        grid->addWidget(description, int(starter), 1);
    }

    QDialogButtonBox *buttons = dialogButtons(dialog, QDialogButtonBox::Cancel);
    QPushButton *create = buttons->addButton(Tr::tr("&Create"), QDialogButtonBox::AcceptRole);
    create->setDefault(true);
    makePrimary(*create);
    QBoxLayout *layout =
        inColumn({groupHeading(Tr::tr("Title"), &dialog), title,
                  groupHeading(Tr::tr("The first page"), &dialog), grid,
                  mutedNote({}, Tr::tr("You can change all of it, and add more pages of any kind."),
                            &dialog),
                  buttons},
                 &dialog);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->insertSpacing(4, 4);
    layout->insertSpacing(2, 6);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString typed = title->text().trimmed();
    return newLesson(typed.isEmpty() ? title->placeholderText() : typed,
                     Starter(starters.checkedId()));
}

} // namespace plab
