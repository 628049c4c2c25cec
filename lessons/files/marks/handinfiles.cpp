#include "lessons/files/marks/handinfiles.h"

#include "core/geometry/line.h"
#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/marks/markingrecord.h"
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

bool isEarlierResult(const QString &path)
{
    QFile file(path);
    const QByteArray comment = kFeedbackComment;
    return QFileInfo(path).fileName().contains(kMarkingRecordEnding)
           || (file.open(QIODevice::ReadOnly)
               && (file.read(40).replace(';', ',').contains("file,student,score,out_of,note")
                   || (file.size() > comment.size() && file.seek(file.size() - comment.size())
                       && file.read(comment.size()) == comment)));
}

QStringList filesIn(const QString &folder, const QStringList &ownFiles)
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
        if (isListed && !isLitter(path.mid(folder.size()))
            && std::ranges::none_of(ownFiles, std::bind_front(isSameFile, path))
            && !isEarlierResult(path))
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

// Reads files one after the other, as a zip must be read, and marks them on all cores in batches.
class Unpacker
{
public:
    Unpacker(const Lesson &teachers, const ReportProgress &reportProgress)
        : m_teachers(teachers), m_reportProgress(reportProgress)
    {}

    // The range is this file's share of the whole job.
    void open(const HandInFile &found, Range share)
    {
        // A whole class's zip may be larger than any one file may be, so it is mapped and not read.
        QFile file(found.path);
        const auto read = [&] {
            const bool isZip = QFileInfo(found.path).isFile() && file.open(QIODevice::ReadOnly)
                               && ZipArchive::beginsLikeOne(file.peek(4));
            const uchar *mapped = isZip ? file.map(0, file.size()) : nullptr;
            return mapped ? QByteArray::fromRawData(reinterpret_cast<const char *>(mapped),
                                                    file.size())
                          : readFile(found.path);
        };
        m_file = found;
        m_entries = 0;
        open(found.path, read, 0, share);
        // Nothing may still refer to the mapped bytes.
        if (file.isOpen())
            markBatch();
    }

    std::vector<FoundHandIn> finish()
    {
        markBatch();
        return std::move(m_found);
    }

private:
    void open(const QString &name, const std::function<QByteArray()> &read, int depth, Range share)
    {
        m_reportProgress(share.low);
        try {
            const QByteArray bytes = read();
            if (depth >= kDeepestZip || !ZipArchive::beginsLikeOne(bytes)
                || !openEntries(ZipArchive(bytes, name), name, depth, share))
                addToBatch(name, bytes);
        } catch (const Cancelled &) {
            throw;
        } catch (const Error &error) {
            addResult(name).notes << error.message();
        }
    }

    // Returns whether the zip had any file to mark.
    bool openEntries(const ZipArchive &zip, const QString &name, int depth, Range share)
    {
        const auto count = double(zip.entries().size());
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
            open(name + u'/' + inner, [&] { return zip.read(entry); }, depth + 1,
                 {share.at(entry / count), share.at((entry + 1) / count)});
        }
        return hasFile;
    }

    FoundHandIn &addResult(const QString &name)
    {
        const QString inZip = name.mid(m_file.path.size());
        FoundHandIn &found = m_found.emplace_back();
        found.file = name;
        found.source = m_file.source;
        found.shortName = !m_file.folderPlace.isEmpty() ? m_file.folderPlace + inZip
                          : inZip.isEmpty()             ? QFileInfo(name).fileName()
                                                        : inZip.mid(1);
        found.account = accountIn(found.shortName);
        return found;
    }

    void addToBatch(const QString &name, const QByteArray &bytes)
    {
        constexpr std::size_t kMostFiles = 32;
        addResult(name);
        m_batch.emplace_back(m_found.size() - 1, bytes);
        m_batchBytes += bytes.size();
        if (m_batch.size() == kMostFiles || m_batchBytes > bounds::kFileBytes / 16)
            markBatch();
    }

    void markBatch()
    {
        forEachInParallel(int(m_batch.size()), [this](int place) {
            const auto &[index, bytes] = m_batch[place];
            FoundHandIn &found = m_found[index];
            found.digest = digestOf(bytes);
            try {
                static_cast<MarkedHandIn &>(found) =
                    markHandIn(m_teachers, parseHandIn(bytes, found.file));
            } catch (const Error &error) {
                found.notes << error.message();
            }
        });
        m_batch.clear();
        m_batchBytes = 0;
    }

    const Lesson &m_teachers;
    const ReportProgress &m_reportProgress;
    HandInFile m_file;
    qsizetype m_entries = 0; // of all the zips in that file
    std::vector<FoundHandIn> m_found;
    std::vector<std::pair<std::size_t, QByteArray>> m_batch; // each with its place among those
    qsizetype m_batchBytes = 0;
};

} // namespace

std::vector<HandInFile> filesAmong(const QStringList &paths, const QStringList &ownFiles)
{
    std::vector<HandInFile> files;
    for (int source = 0; source < paths.size(); ++source) {
        const QString &path = paths[source];
        if (const QFileInfo entry(path); entry.isDir() && entry.isReadable()) {
            for (const QString &file : filesIn(path, ownFiles))
                files.push_back({file, source, file.mid(path.size() + !path.endsWith(u'/'))});
        } else if (!isLitter(entry.fileName())) {
            files.push_back({path, source});
        }
    }
    return files;
}

std::vector<FoundHandIn> markHandIns(const Lesson &teachers, const std::vector<HandInFile> &files,
                                     const ReportProgress &reportProgress)
{
    Unpacker unpacker(teachers, reportProgress);
    const auto count = double(files.size());
    for (int index = 0; index < std::ssize(files); ++index)
        unpacker.open(files[index], {index / count, (index + 1) / count});
    return unpacker.finish();
}

} // namespace plab
