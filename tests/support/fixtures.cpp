#include "tests/support/fixtures.h"

#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

#include <cmath>

namespace plab::testing {

Workbook pageFrom(const QByteArray &keys)
{
    return parseWorkbook("format = 2\n[[page]]\n" + keys, "test.plab");
}

Workbook frozenLesson(const QString &id)
{
    return loadWorkbook(PLAB_SOURCE_DIR "/tests/fixtures/format-1/0.2.0/course/" + id + ".plab");
}

QByteArray contentsOf(const QString &path)
{
    return readFile(path);
}

bool agrees(const QJsonValue &actual, const QJsonValue &expected)
{
    if (expected.isDouble())
        return actual.isDouble() && std::abs(actual.toDouble() - expected.toDouble()) <= 1e-9;
    if (expected.isArray())
        return std::ranges::equal(actual.toArray().toVariantList(),
                                  expected.toArray().toVariantList(), agrees,
                                  QJsonValue::fromVariant, QJsonValue::fromVariant);
    if (!expected.isObject())
        return actual == expected;
    const QStringList keys = expected.toObject().keys();
    return std::ranges::all_of(
        keys, [&](const QString &key) { return agrees(actual[key], expected[key]); });
}

QString Program::write(const QString &name, const QByteArray &contents) const
{
    writeFile(path(name), contents);
    return path(name);
}

ProgramResult Program::run(const QStringList &arguments, const QString &executable) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_CONFIG_HOME",
                             "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    environment.insert("HOME", m_folder.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(executable, arguments);
    const bool hasEnded =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace plab::testing
