#include "lessons/page/practice/topicbar.h"

#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QMenu>

namespace plab {

TopicBar::TopicBar(Practice &practice, Topic topic, const Experiment &experiment, QWidget *parent)
    : Card(parent), m_practice(practice), m_topic(topic), m_experiment(experiment),
      m_standing(plainLabel("standing", {}, this)),
      m_goOn(pushButton("go-on", {}, this, [this] { m_practice.goOn(m_topic); }))
{
    m_standing->setFont(styleOf(*this).smallFont());
    QBoxLayout *layout = inColumn({inRow({{m_standing, 1}, m_goOn}), createStages()}, this);
    layout->setContentsMargins(10, 7, 8, 7);
    layout->setSpacing(5);
    connect(&practice, &Practice::recordChanged, this, &TopicBar::refresh);
    experiment.watch(this, [this] { refresh(); });
}

QLayout *TopicBar::createStages()
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(2);

    for (const Stage stage : allOf<Stage>()) {
        QPushButton *button =
            pushButton("stage-" + keyword(stage), rowOf(stage).title, this,
                       [this, stage] { m_practice.choose(m_topic, stage, record().form); });
        button->setCheckable(true);
        button->setChecked(stage == record().stage);
        button->setMinimumWidth(40);
        layout->addWidget(button);
    }
    layout->addSpacing(4);
    layout->addWidget(createForms());
    return layout;
}

QPushButton *TopicBar::createForms()
{
    const QStringList forms = rowOf(m_topic).forms;
    const QString level = Tr::tr("Level %1").arg(record().form);
    auto *button = named("form", new QPushButton(level, this),
                         Tr::tr("%1: %2").arg(level, forms[record().form - 1]));
    button->setToolTip(button->accessibleName());
    auto *menu = new QMenu(button);
    for (int form = 1; form <= forms.size(); ++form) {
        QAction *action =
            menu->addAction(QString("&%1  %2").arg(form).arg(forms[form - 1]), this,
                            [this, form] { m_practice.choose(m_topic, record().stage, form); });
        action->setObjectName(QString("form-%1").arg(form));
        action->setCheckable(true);
        action->setChecked(form == record().form);
    }
    button->setMenu(menu);
    return button;
}

QString TopicBar::standing(bool isFinished) const
{
    const TopicRecord &own = record();
    if (own.stage == Stage::Worked)
        return Tr::tr("Go on when each step makes sense.");
    if (own.stage == Stage::Faded)
        return isFinished ? Tr::tr("That one is finished.")
                          : Tr::tr("Mistakes and help cost nothing here.");
    if (own.isAided)
        return Tr::tr("After help or a slip, this one is only practice. The next can count.");
    if (own.mastered)
        return Tr::tr("✓ Mastered. Unaided in a row: %1.").arg(own.run);
    return Tr::tr("%1 of %2 in a row, with no help and no slip.").arg(own.run).arg(kRunForMastery);
}

void TopicBar::refresh()
{
    const Page &page = m_experiment.page();
    const bool isFinished = isTicked(page, m_experiment.work());
    const Stage next = advanced(record(), page, m_experiment.work()).stage;
    m_goOn->setText(next == record().stage ? (next == Stage::Worked ? Tr::tr("Next example")
                                              : isFinished          ? Tr::tr("Next problem")
                                                                    : Tr::tr("Another one"))
                    : next == Stage::Faded ? Tr::tr("Try with help")
                                           : Tr::tr("Try alone"));
    makePrimary(*m_goOn, isFinished);
    const QString text = standing(isFinished);
    if (text != m_standing->text() && isVisible())
        announce(*this, text);
    m_standing->setText(text);
    m_goOn->setAccessibleDescription(text);
    setTextColour(*m_standing,
                  record().mastered && !record().isAided && record().stage == Stage::Alone
                      ? styleOf(*this).right
                      : styleOf(*this).muted);
}

} // namespace plab
