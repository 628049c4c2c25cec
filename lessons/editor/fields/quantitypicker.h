#pragma once

// Lets a teacher pick one of the page's quantities, from a list or by pointing in its figures.

#include "lessons/editor/editedplace.h"

namespace plab {

class QuantityPicker : public QObject
{
    Q_OBJECT

public:
    // A blank is about one row, whereas a text can follow the row that is selected.
    enum class Use { Blank, Text };
    using Taker = std::function<void(const QString &name)>;

    QuantityPicker(const EditedPlace &place, QWidget &editor);
    ~QuantityPicker() override;

    // That a blank's quantities are offered for, unless a row is selected in the figures.
    void setRow(int row) { m_row = row; }
    // Neither does anything on a page without data.
    void chooseFromList(Use use, const Taker &take);
    // The next click in a figure, or Enter there, offers the quantities of what it is on.
    void startPointing(Use use, const Taker &take);
    void stopPointing();

signals:
    void pointingChanged(bool isPointing);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Snapshot start() const;
    std::optional<int> rowFor(Use use) const;
    void offer(const Focus &focus, QPoint place);

    const EditedPlace &m_place;
    QWidget &m_editor;
    Use m_use{};
    Taker m_take;  // set while pointing
    int m_row = 0; // that the last blank was about
};

} // namespace plab
