#pragma once

// The editor's lists of a task's options and of its blanks.

#include "lessons/editor/editortab.h"

namespace plab {

class QuantityPicker;

// Rows of fields, of which the last is always empty, to type the next entry into.
class EntryList : public QWidget
{
    Q_OBJECT

signals:
    void edited();

protected:
    EntryList(const QString &heading, EditorTab &tab);

    // Each is told the row's place, from 0.
    virtual QWidget *makeRow(int row) = 0;
    virtual bool isEmpty(int row) const = 0;
    virtual void clear(int row) = 0;
    // Hides what only a row in use needs.
    virtual void showDetails(int row, bool isInUse) = 0;

    EditorTab &tab() const { return m_tab; }
    int rowCount() const { return int(m_rows.size()); }
    // Empties every row, and then has the function fill so many.
    void fill(int count, const std::function<void(int row)> &fillRow);
    // The function changes several fields as one edit.
    void edit(const std::function<void()> &change);
    void noteEdit();
    ProseEdit *makeLine(const QString &name, const QString &title, ProseEdit::Holds holds);
    QWidget *makeRemover(const QString &name, const QString &title,
                         const std::function<void()> &remove);

private:
    void addRow();
    void showRows();

    EditorTab &m_tab;
    QWidgetList m_rows;
    bool m_isChanging = false;
};

class OptionList : public EntryList
{
public:
    explicit OptionList(EditorTab &tab);

    // If so, ticking one option unticks the others.
    void setSingle(bool isSingle) { m_isSingle = isSingle; }
    void setOptions(std::span<const TaskOption> options);
    std::vector<TaskOption> options() const;

private:
    struct Row
    {
        QCheckBox *isRight = nullptr;
        ProseEdit *text = nullptr;
        QWidget *remover = nullptr;
        ProseEdit *why = nullptr;
    };

    QWidget *makeRow(int row) override;
    bool isEmpty(int row) const override;
    void clear(int row) override;
    void showDetails(int row, bool isInUse) override;

    std::vector<Row> m_fields;
    bool m_isSingle = false;
};

class BlankList : public EntryList
{
public:
    BlankList(EditorTab &tab, QuantityPicker &picker);

    void setBlanks(std::span<const TaskBlank> blanks);
    std::vector<TaskBlank> blanks() const;

private:
    struct Row
    {
        QLineEdit *answer = nullptr;
        QWidgetList pickers;
        ProseEdit *label = nullptr;
        ProseEdit *why = nullptr;
        QWidget *details = nullptr;
    };

    QWidget *makeRow(int row) override;
    bool isEmpty(int row) const override;
    void clear(int row) override;
    void showDetails(int row, bool isInUse) override;
    TaskBlank blankIn(int row) const;
    void takeQuantity(int row, const QString &name);

    QuantityPicker &m_picker;
    std::vector<Row> m_fields;
};

} // namespace plab
