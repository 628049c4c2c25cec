#pragma once

// Helps a test to read lessons and other files, and to run the real program.

#include "lessons/content/work.h"
#include "tests/support/errorof.h"
#include "tests/support/setups.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace plab::testing {

// Reads a lesson of one page. The argument is the TOML that follows [[page]].
Workbook pageFrom(const QByteArray &keys);
// The lesson "two-layer" or "backprop" of version 0.2.0. Unlike the course, it never changes.
Workbook frozenLesson(const QString &id);
QByteArray contentsOf(const QString &path);

// Whether every expected field is there and equal. Numbers may differ by 10⁻⁹, and extra fields are
// ignored.
bool agrees(const QJsonValue &actual, const QJsonValue &expected);

struct ProgramResult
{
    int exitCode; // −1 if the program crashed or did not end
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

// Runs the real program, or another one, with no display. A temporary folder serves as its home and
// its working folder.
class Program
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    // Writes a file in the folder, and returns its path.
    QString write(const QString &name, const QByteArray &contents) const;
    ProgramResult run(const QStringList &arguments, const QString &executable = PLAB_PROGRAM) const;

    // Returns the text that Poppler's pdftotext finds in a PDF in the folder.
    QString pdfText(const QString &name) const
    {
        return QString(run({name, "-"}, "pdftotext").output).simplified();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace plab::testing
