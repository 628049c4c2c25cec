#pragma once

// The base of the editor's tabs. It tracks which fields were edited, and keeps a draft of what
// cannot be applied yet.

#include "lessons/content/work.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/editor/fields/proseedit.h"

#include <QHash>
#include <QSet>

#include <cmath>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace plab {

class CheckTable;

// What was typed into a tab, but does not make a sound page yet.
struct Draft
{
    Page page; // as far as the tab could be read
    Page base; // as it was when the draft began
    // Those that were edited, by their place in the tab, with their text.
    QHash<int, QString> fields;
    QString problem;
    int part = 0; // of a tab that shows one of several parts at a time
};

// One tab of the lesson editor. It shows part of a page, and changes only what the user edits.
class EditorTab : public QWidget
{
    Q_OBJECT

public:
    explicit EditorTab(LabelWidth labelWidth = LabelWidth::Wide);

    void showPage(const Page &page) { showDraft({page, page, {}, {}, partOn(page)}); }
    void showDraft(const Draft &draft);
    Draft draft(const Page &page, const QString &problem) const;

    // The page with the user's edits. Throws Error for what cannot be read.
    Page editedPage(Page page) const;
    // Whether storing would undo a change that was made to the page in some other way.
    virtual bool isOutdated(const Page &) const { return false; }
    // Lets it do so.
    void overrule(const Page &page) { m_base = page; }
    // Tells the tab that its edits were applied, and that further ones start from this page.
    virtual void rebase(const Page &page);
    // Takes in what is still being typed into a field that does not apply each key.
    virtual void finishEditing() {}
    // Edits in a row that have the same gesture are undone together.
    virtual QString gesture() const { return QString("%1/%2").arg(m_part).arg(m_lastEdited); }

    bool hasData() const { return !m_base.variants.empty(); }
    const QuantityWords &words() const { return m_words; }
    // It is not yet in a row, nor one of the tab's fields.
    ProseEdit *makeProse(int lines, ProseEdit::Enter enter, ProseEdit::Holds holds);
    // The one that last had the keyboard, or else the first on show. Null if none is.
    ProseEdit *currentProse() const;
    // The page gets it with the next edit. Returns its address.
    QString addPicture(const QByteArray &data);

signals:
    void edited();
    // The tab should be loaded again.
    void partChosen();
    void currentProseChanged();
    void pictureOffered(plab::ProseEdit &field, const QString &path, const QImage &image);

protected:
    virtual void load(const Page &page) = 0;
    // Makes the user's edits to the page. May throw Error for what cannot be read.
    virtual void store(Page &page) const = 0;
    // The part that the tab would show of this page.
    virtual int partOn(const Page &) const { return 0; }
    int part() const { return m_part; }
    void setPart(int part) { m_part = part; }
    void choosePart(int part);
    // The page that the edits start from.
    const Page &base() const { return m_base; }

    // Makes the widget a field of the tab, which counts as edited once noteEdit() is told so.
    template <typename Widget>
    Widget *addField(Widget *field, const QString &name)
    {
        field->setObjectName(name);
        m_fields << field;
        return field;
    }
    // The same, with the signal that tells it.
    template <typename Widget, typename Signal>
    Widget *addField(Widget *field, const QString &name, Signal signal)
    {
        connect(field, signal, this, [this, field] { noteEdit(field); });
        return addField(field, name);
    }
    void noteEdit(const QWidget *field);
    bool isEdited(const QWidget *field) const
    {
        return m_editedFields.contains(int(m_fields.indexOf(field)));
    }

    // A row that stretches takes the tab's spare height.
    void addRow(QWidget *row, bool stretches = false);
    // The row that holds this widget.
    void showRow(QWidget *widget, bool isShown);
    QLineEdit *addLine(const char *name, const QString &label, const QString &placeholder = {});
    // With no lines, it stretches.
    ProseEdit *addProse(const char *name, const QString &label, int lines,
                        ProseEdit::Enter enter = ProseEdit::Enter::BreaksLine);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &items);
    // Choosing in it is no edit of the tab's.
    QComboBox *addPartChoice(const char *name, const QString &label);
    QCheckBox *addCheck(const char *name, const QString &text);
    QPushButton *addButton(const char *name, const QString &text,
                           const std::function<void()> &perform);
    CheckTable *addCheckTable(const char *name, const QString &subject, const QStringList &columns);
    QLabel *addHeading(const QString &text);
    QLabel *addNote(const QString &text);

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
    void storeAll(Page &page) const;

    LabelWidth m_labelWidth = LabelWidth::Wide;
    QBoxLayout *m_rows = nullptr;
    QWidgetList m_fields;
    QSet<int> m_editedFields;
    int m_lastEdited = -1;
    int m_part = 0;
    bool m_isLoading = false;
    Page m_base;
    QuantityWords m_words;
    ProseEdit *m_lastProse = nullptr;
    std::vector<Picture> m_newPictures;
};

} // namespace plab
