#pragma once

// The list from which a teacher chooses one of a page's quantities, with their values.

#include "lessons/explain/quantitywords.h"
#include "lessons/explain/readout.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace plab {

// Nothing if it does not apply. It is empty if it would take too long to work out.
std::optional<QString> quickValueOf(const QString &name, const Readout &readout);

class QuantityDialog : public QDialog
{
public:
    // With no row, the list starts with the quantities that follow the selected one. Only then
    // does it offer those.
    QuantityDialog(const QuantityWords &words, const Readout &readout, std::optional<int> row,
                   QWidget *parent);

    // The name of the quantity, or nothing.
    QString chosen() const;
    std::optional<int> row() const;

protected:
    // The arrows move through the list while the search has the keyboard.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fill();
    void filter();

    const QuantityWords &m_words;
    const Readout &m_readout;
    QLineEdit *m_search = nullptr;
    QSpinBox *m_row = nullptr;
    QTreeWidget *m_list = nullptr;
};

} // namespace plab
