#pragma once

// The small dialogs that several parts of the window share, such as messages and file choosers.

#include "lessons/base/numberformat.h"
#include "lessons/widgets/waiting.h"

#include <QMessageBox>

#include <functional>
#include <optional>

namespace plab {

// Shows the text as text, whatever a file's name or contents put into it.
QMessageBox::StandardButton showMessage(QWidget *parent, QMessageBox::Icon icon,
                                        const QString &text,
                                        QMessageBox::StandardButtons buttons = QMessageBox::Ok);
// Asks before something is lost. The button that goes ahead says what it does; Enter cancels.
bool confirm(QWidget *parent, const QString &question, const QString &yes);
// For a list in a message box. The last line says how many were left out.
QStringList shortened(const QStringList &lines, int most);
// Shows the message of an Error, and then returns false.
bool reportingErrors(QWidget *parent, const std::function<void()> &action);
// Calls step with 0 to count − 1 on this thread, which painting needs. Throws Cancelled.
void runInSteps(QWidget *parent, const QString &text, int count,
                const std::function<void(int)> &step);

// For large text or a long language. Call it once the dialog is laid out.
void scrollIfTooLarge(QDialog &dialog);

// These start in the folder last used, and return no path if cancelled.
// A name with none of the filter's endings gets the first.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QString &filter, QString *chosenFilter = nullptr);
struct CsvFile
{
    QString path;
    DecimalMark mark;
};
CsvFile askWhereToSaveCsv(QWidget *parent, const QString &title, const QString &suggestion);
QString askWhatToOpen(QWidget *parent, const QString &title, const QString &filter);
QString askForFolder(QWidget *parent, const QString &title);
// Asks if any of the paths is taken. The file dialog has asked only about the chosen one.
bool mayWrite(QWidget *parent, const QStringList &paths, const QString &chosen);

std::optional<QString> askForStudent(QWidget *parent, const QStringList &known,
                                     const QString &current);
void showGlossary(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace plab
