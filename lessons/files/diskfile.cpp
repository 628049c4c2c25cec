#include "lessons/files/diskfile.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/plab/sizecheck.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace plab {

QByteArray readFile(const QString &path)
{
    QFile file(path);
    QByteArray contents;
    if (file.open(QIODevice::ReadOnly) && file.size() <= bounds::kFileBytes)
        contents = file.read(file.isSequential() ? bounds::kFileBytes + 1 : file.size());
    if (file.error() != QFileDevice::NoError)
        throw Error(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    checkFileSize(std::max<qint64>(file.size(), contents.size()), path);
    return contents;
}

void writeFile(const QString &path, const QByteArray &contents)
{
    QSaveFile file(path);
    // Qt 6.4's commit() misses a failure of its own last flush, and would put a cut-off file in
    // place of the whole one.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush()
        || !file.commit())
        throw Error(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
}

QByteArray digestOf(const QByteArray &contents)
{
    return QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
}

bool isSameFile(const QString &first, const QString &second)
{
    std::error_code missing;
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), missing);
}

} // namespace plab
