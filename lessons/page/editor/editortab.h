#pragma once

#include "work.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace plab {

// One tab of the lesson editor. It shows part of a page, and says when the user changes that.
class EditorTab : public QWidget
{
    Q_OBJECT

public:
    EditorTab();

    virtual void load(const Page &page) = 0;
    // May throw Error for what cannot be read.
    virtual void store(Page &page) const = 0;

signals:
    void edited();

protected:
    QFormLayout &form() const { return *m_form; }
    QLineEdit *addLine(const char *name, const QString &label, const QString &placeholder = {});
    QPlainTextEdit *addText(const char *name, const QString &label, int lines);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &items);
    QCheckBox *addCheck(const char *name, const QString &text);
    QPushButton *addButton(const char *name, const QString &text);
    void addNote(const QString &text);

    // An empty field stands for nothing.
    static std::optional<double> numberIn(const QLineEdit &line);
    static std::optional<int> countIn(const QLineEdit &line);
    static void setNumber(QLineEdit &line, std::optional<double> value);

private:
    QFormLayout *m_form;
};

} // namespace plab
