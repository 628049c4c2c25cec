#include "lessons/files/handinfiles.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/ziparchive.h"

#include <QDirIterator>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace plab {
namespace {

// A course site's zip may hold the zips that students sent.
constexpr int kDeepestZip = 2;

bool isLitter(const QString &path)
{
    static const QRegularExpression litter(
        R"((^|/)(\.DS_Store|\.localized|\.directory|(eh)?thumbs\.db|desktop\.ini|Icon\r)"
        R"(|\._[^/]*|\.~lock\.[^/]*|~\$[^/]*)$|(^|/)(__MACOSX|\.git|\.Trash[^/]*)/)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(litter);
}

bool isMarkSheet(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
           && file.read(40).replace(';', ',').contains("file,student,score,out_of,note");
}

QStringList filesIn(const QString &folder, const QString &keyPath)
{
    QStringList found;
    for (QDirIterator entries(folder,
                              QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        // A broken link or a closed folder may be somebody's work, so it gets its row too.
        const bool isListed = entry.isFile() || !entry.isReadable();
        const QString path = entry.filePath();
        if (isListed && !isLitter(path.mid(folder.size())) && !isSameFile(path, keyPath)
            && !isMarkSheet(path))
            found << path;
    }
    found.sort();
    return found;
}

// Word, Excel and LibreOffice files are zips too.
bool isDocument(const ZipArchive &zip)
{
    return zip.entries().contains("[Content_Types].xml") || zip.entries().contains("mimetype");
}

Workbook parseHandIn(const QByteArray &bytes, const QString &name)
{
    if (bytes.isEmpty())
        throw Error(Tr::tr("This file is empty."));
    try {
        return parseWorkbook(bytes, name);
    } catch (const Error &) {
        const QMimeType kind = QMimeDatabase().mimeTypeForData(bytes);
        if (kind.inherits("text/plain") || kind.isDefault())
            throw;
        throw Error(
            Tr::tr("This is not a hand-in, but a file of the kind “%1”.").arg(kind.comment()));
    }
}

class Unpacker
{
public:
    explicit Unpacker(const HandInVisitor &visit) : m_visit(visit) {}

    void open(const QString &name, const std::function<QByteArray()> &read, int depth)
    {
        QByteArray bytes;
        try {
            bytes = read();
            if (depth < kDeepestZip && ZipArchive::beginsLikeOne(bytes)
                && openEntries(ZipArchive(bytes, name), name, depth))
                return;
        } catch (const Error &error) {
            return m_visit(name, [&error]() -> Workbook { throw Error(error.message()); });
        }
        m_visit(name, [&] { return parseHandIn(bytes, name); });
    }

private:
    // Returns whether the zip had any file to visit.
    bool openEntries(const ZipArchive &zip, const QString &name, int depth)
    {
        m_entries += zip.entries().size();
        if (m_entries > bounds::kZipEntries) {
            throw Error(Tr::tr("%1 has more than the limit of %2 entries.")
                            .arg(name, QLocale().toString(bounds::kZipEntries)));
        }
        if (isDocument(zip))
            return false;
        bool hasFile = false;
        for (int entry = 0; entry < zip.entries().size(); ++entry) {
            const QString &inner = zip.entries()[entry];
            if (inner.endsWith(u'/') || isLitter(inner))
                continue;
            hasFile = true;
            open(name + u'/' + inner, [&] { return zip.read(entry); }, depth + 1);
        }
        return hasFile;
    }

    const HandInVisitor &m_visit;
    qsizetype m_entries = 0; // of all the zips in one file
};

} // namespace

QStringList filesAmong(const QStringList &paths, const QString &keyPath)
{
    QStringList files;
    for (const QString &path : paths) {
        if (const QFileInfo entry(path); entry.isDir() && entry.isReadable())
            files += filesIn(path, keyPath);
        else if (!isLitter(entry.fileName()))
            files << path;
    }
    return files;
}

void forEachHandIn(const QString &path, const HandInVisitor &visit)
{
    // A whole class's zip may be larger than any one file may be, so it is mapped and not read.
    QFile file(path);
    const auto read = [&] {
        const bool isZip = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
                           && ZipArchive::beginsLikeOne(file.peek(4));
        const uchar *mapped = isZip ? file.map(0, file.size()) : nullptr;
        return mapped ? QByteArray::fromRawData(reinterpret_cast<const char *>(mapped), file.size())
                      : readFile(path);
    };
    Unpacker(visit).open(path, read, 0);
}

} // namespace plab
