#pragma once

// The controls with which a teacher follows their textbook, above the rule that results.

#include "lessons/content/conventions.h"
#include "lessons/widgets/markuplabel.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace plab {

class ConventionsBox : public QWidget
{
public:
    using Change = std::function<void(Conventions &)>;
    // Makes the change as one step with this title. It may throw Error.
    using Apply = std::function<void(const Change &change, const QString &title)>;

    ConventionsBox(std::vector<ConventionChoice> choices, Apply apply, QWidget *parent);

    // Shows what these have in common, and the formulas of the first. Each needs a network.
    void display(std::vector<Conventions> all);

private:
    void addRow(QWidget *control);
    void showRow(QWidget *control, bool isShown);
    void attempt(QWidget &control, const Change &change);
    void takeMargin();

    Apply m_apply;
    std::vector<ConventionChoice> m_choices;
    std::vector<QComboBox *> m_boxes;
    QGridLayout *m_grid = nullptr;
    std::map<QWidget *, QLabel *> m_labels;
    QLineEdit *m_margin = nullptr;
    MarkupLabel *m_formulas = nullptr;
    std::vector<Conventions> m_shown;
};

} // namespace plab
