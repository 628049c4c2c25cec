#pragma once

#include "lessons/content/work.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace plab::testing {

Setup makeSetup(const Rows &inputs, const Rows &targets, Activation activation,
                const std::vector<Rows> &weights, const Training &training = {});
// XOR in ±1 coding before a perceptron at zero, as the course has it.
Setup xorPerceptron();
// A file of one page, from the keys that follow [[page]].
Workbook pageFrom(const QByteArray &keys);
// The message of the Error that this throws, or nothing.
QString errorOf(const std::function<void()> &action);
QByteArray contentsOf(const QString &path);

// Every field that is expected must be there, with numbers to 10⁻⁹; others may be there too.
bool agrees(const QJsonValue &actual, const QJsonValue &expected);

struct ProgramResult
{
    int exitCode;
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

// Runs the real program with no display, in a home folder of its own.
class Program
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &contents) const;
    ProgramResult run(const QStringList &arguments, const QString &executable = PLAB_PROGRAM) const;

    // The text of a PDF in the folder, as Poppler finds it.
    QString pdfText(const QString &name) const
    {
        return QString(run({name, "-"}, "pdftotext").output).simplified();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace plab::testing
