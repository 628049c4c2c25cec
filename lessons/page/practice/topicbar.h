#pragma once

// The bar under a practice problem: its stage and form, the run towards mastery, and the way to the
// next problem.

#include "lessons/document/experiment.h"
#include "lessons/document/generated/practice.h"
#include "lessons/widgets/card.h"

class QLabel;
class QPushButton;

namespace plab {

class TopicBar : public Card
{
public:
    TopicBar(Practice &practice, Topic topic, const Experiment &experiment, QWidget *parent);

private:
    const TopicRecord &record() const { return m_practice.record().of(m_topic); }
    QLayout *createStages();
    QPushButton *createForms();
    QString standing(bool isFinished) const;
    void refresh();

    Practice &m_practice;
    Topic m_topic{};
    const Experiment &m_experiment;
    QLabel *m_standing = nullptr;
    QPushButton *m_goOn = nullptr;
};

} // namespace plab
