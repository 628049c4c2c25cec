#pragma once

// The field for any of a lesson's prose. It shows quantities in words, and takes pasted pictures.

#include "lessons/explain/quantitywords.h"

#include <QPlainTextEdit>

namespace plab {

// As typed: Qt's toPlainText() would turn a no-break space into a plain one.
QString typedText(const QPlainTextEdit &field);

class ProseEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    // What Enter does: it goes on to the next field, starts a new line, or starts the next item.
    enum class Enter { Leaves, BreaksLine, StartsItem };
    // The most that the page can show in this place. Each includes those before it.
    enum class Holds { Formulas, Pictures, Quantities };

    // It is at least so many lines tall and grows with its text. With none, it takes the room that
    // it is given. The words must outlive it.
    ProseEdit(const QuantityWords &words, int lines, Enter enter, Holds holds, QWidget *parent);

    Holds holds() const { return m_holds; }
    // As the lesson holds it.
    QString source() const;
    // The same, but with items and the lines within them kept apart, as setSource() takes them.
    QString rawSource() const;
    void setSource(const QString &text);
    std::vector<QString> items() const;
    void setItems(const std::vector<QString> &items);

    // The part of a snippet between ‹ and › gives way to the selection, or else is left selected.
    void insertSnippet(const QString &snippet);
    // The same, with dollar signs unless the cursor is in a formula.
    void insertFormula(const QString &tex);
    // As a paragraph of its own, where the field has paragraphs.
    void insertParagraph(const QString &snippet);
    void insertQuantity(const QString &name);

signals:
    void entered();
    // One of the two is empty.
    void pictureOffered(const QString &path, const QImage &image);

protected:
    bool canInsertFromMimeData(const QMimeData *data) const override;
    void insertFromMimeData(const QMimeData *data) override;
    QMimeData *createMimeDataFromSelection() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void fitHeight();
    void markQuantities();

    const QuantityWords &m_words;
    int m_lines = 0;
    Enter m_enter{};
    Holds m_holds{};
};

} // namespace plab
