#pragma once

// The base of the editor's tabs. It tracks which fields were edited, and keeps a draft of what
// cannot be applied yet.

#include "lessons/content/work.h"

#include <QHash>
#include <QSet>
#include <QWidget>

#include <cmath>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace plab {

class CheckTable;

// What was typed into a tab, but does not make a sound page yet.
struct Draft
{
    Page page; // as far as the tab could be read
    QHash<int, QString>
        fields; // those that were edited, by their place in the tab, with their text
    QString problem;
    int part = 0; // of a tab that shows one of several parts at a time
};

// One tab of the lesson editor. It shows part of a page, and changes only what the user edits.
class EditorTab : public QWidget
{
    Q_OBJECT

public:
    EditorTab();

    void showPage(const Page &page) { showDraft({page, {}, {}, partOn(page)}); }
    void showDraft(const Draft &draft);
    Draft draft(const Page &page, const QString &problem) const;

    // Makes the user's edits to the page. May throw Error for what cannot be read.
    virtual void store(Page &page) const = 0;
    // Whether storing would undo a change that was made to the page in some other way.
    virtual bool isOutdated(const Page &) const { return false; }
    // Tells the tab that further edits start from this page.
    virtual void rebase(const Page &) {}

signals:
    void edited();

protected:
    virtual void load(const Page &page) = 0;
    // The page that a draft starts from when it is shown again.
    virtual Page draftPage(Page page) const;
    // The part that the tab would show of this page.
    virtual int partOn(const Page &) const { return 0; }
    int part() const { return m_part; }
    void setPart(int part) { m_part = part; }

    // Makes the widget a field of the tab, which counts as edited once it has sent the signal.
    template <typename Widget, typename Signal>
    Widget *addField(Widget *field, const QString &name, Signal signal)
    {
        field->setObjectName(name);
        m_fields << field;
        connect(field, signal, this, [this, field] { noteEdit(field); });
        return field;
    }
    void noteEdit(const QWidget *field);
    bool isEdited(const QWidget *field) const
    {
        return m_editedFields.contains(int(m_fields.indexOf(field)));
    }

    QFormLayout &form() const { return *m_form; }
    QLineEdit *addLine(const char *name, const QString &label, const QString &placeholder = {});
    QPlainTextEdit *addText(const char *name, const QString &label, int lines);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &items);
    QCheckBox *addCheck(const char *name, const QString &text);
    QPushButton *addButton(const char *name, const QString &text,
                           const std::function<void()> &perform);
    CheckTable *addCheckTable(const char *name, const QString &subject, const QStringList &columns);
    void addNote(const QString &text);

    // As typed: Qt's toPlainText() would turn a no-break space into a plain one.
    static QString textIn(const QPlainTextEdit &field);

    // An empty field stands for nothing.
    static std::optional<double> numberIn(const QLineEdit &line, double most = 100'000);
    template <typename Whole>
    static std::optional<Whole> countIn(const QLineEdit &line, Whole least, Whole most)
    {
        const std::optional<double> value = numberIn(line, double(most));
        return value >= least ? std::optional(Whole(std::llround(*value))) : std::nullopt;
    }
    static void setNumber(QLineEdit &line, std::optional<double> value);

private:
    QFormLayout *m_form = nullptr;
    QWidgetList m_fields;
    QSet<int> m_editedFields;
    int m_part = 0;
    bool m_isLoading = false;
};

} // namespace plab
