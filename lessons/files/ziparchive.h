#pragma once

// Reads workbooks and zipped hand-ins, and packs feedback, through libzip.

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <vector>

struct zip;

namespace plab {

// Reads a zip that is in memory. Everything here throws Error, naming the zip and the cause.
class ZipArchive
{
public:
    ZipArchive(QByteArray bytes, QString name);

    static bool beginsLikeOne(const QByteArray &bytes);

    // A folder's name ends in a slash.
    const QStringList &entries() const { return m_entries; }
    // Gives up at the limit on a file's size, whatever size the zip claims.
    QByteArray read(int entry) const;

private:
    QByteArray m_bytes;
    QString m_name;
    std::unique_ptr<zip, void (*)(zip *)> m_zip;
    QStringList m_entries;
};

struct ZipEntry
{
    QString name;
    QByteArray contents;
};

// It does not compress them, since PDFs already are. The comment ends the zip's bytes.
QByteArray zipOf(const std::vector<ZipEntry> &entries, const QByteArray &comment);

} // namespace plab
