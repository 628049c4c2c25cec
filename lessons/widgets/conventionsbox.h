#pragma once

// The controls with which a teacher follows their textbook, above the rule that results.

#include "lessons/content/conventions.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace plab {

class ConventionsBox : public QWidget
{
public:
    using Change = std::function<void(Conventions &)>;
    // Makes the change as one step with this title. It may throw Error.
    using Apply = std::function<void(const Change &change, const QString &title)>;

    ConventionsBox(Apply apply, QWidget *parent);

    // The setup needs a network.
    void display(const Conventions &conventions);

private:
    void attempt(QWidget &control, const Change &change);
    void takeMargin();

    Apply m_apply;
    std::vector<ConventionChoice> m_choices;
    std::vector<QComboBox *> m_boxes;
    QFormLayout *m_form = nullptr;
    QLineEdit *m_margin = nullptr;
    QLabel *m_formulas = nullptr;
    Conventions m_shown;
};

} // namespace plab
