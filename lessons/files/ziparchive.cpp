#include "lessons/files/ziparchive.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/plab/sizecheck.h"

#include <QLocale>

#include <zip.h>

namespace plab {
namespace {

Error unreadable(const QString &name, zip_error_t *cause)
{
    return Error(Tr::tr("%1 cannot be read: %2.").arg(name, zip_error_strerror(cause)));
}

} // namespace

ZipArchive::ZipArchive(QByteArray bytes, QString name)
    : m_bytes(std::move(bytes)), m_name(std::move(name)), m_zip(nullptr, zip_discard)
{
    zip_error_t cause;
    zip_error_init(&cause);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t *)> causeOwner(&cause, zip_error_fini);
    zip_source_t *source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, &cause);
    m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : nullptr);
    if (!m_zip) {
        zip_source_free(source);
        throw unreadable(m_name, &cause);
    }
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > bounds::kZipEntries) {
        throw Error(Tr::tr("%1 has more than the limit of %2 entries.")
                        .arg(m_name, QLocale().toString(bounds::kZipEntries)));
    }
    // Some Windows programs write backslashes.
    for (zip_int64_t entry = 0; entry < count; ++entry)
        m_entries << QString::fromUtf8(zip_get_name(m_zip.get(), entry, 0)).replace(u'\\', u'/');
}

bool ZipArchive::beginsLikeOne(const QByteArray &bytes)
{
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

QByteArray ZipArchive::read(int entry) const
{
    const QString name = m_name + u'/' + m_entries[entry];
    if (zip_stat_t claimed; zip_stat_index(m_zip.get(), entry, 0, &claimed) == 0)
        checkFileSize(qint64(std::min<zip_uint64_t>(claimed.size, bounds::kFileBytes + 1)), name);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_zip.get(), entry, 0), zip_fclose);
    if (!file)
        throw unreadable(name, zip_get_error(m_zip.get()));

    QByteArray contents;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    while (const zip_int64_t length = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (length < 0)
            throw unreadable(name, zip_file_get_error(file.get()));
        checkFileSize(contents.size() + length, name);
        contents.append(chunk.constData(), length);
    }
    return contents;
}

QByteArray zipOf(const std::vector<ZipEntry> &entries, const QByteArray &comment)
{
    const auto require = [](bool isDone) {
        if (!isDone)
            throw Error(Tr::tr("The zip could not be packed."));
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip, void (*)(zip *)> archive(
        zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    require(bool(archive));
    // Closing the archive frees its source, which is still to be read then.
    zip_source_keep(memory.get());
    for (const ZipEntry &entry : entries) {
        zip_source_t *source =
            zip_source_buffer(archive.get(), entry.contents.constData(), entry.contents.size(), 0);
        const zip_int64_t index =
            zip_file_add(archive.get(), entry.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0)
            zip_source_free(source);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    zip_set_archive_comment(archive.get(), comment.constData(), comment.size());
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t packed;
    require(zip_source_stat(memory.get(), &packed) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(qsizetype(packed.size), Qt::Uninitialized);
    require(zip_source_read(memory.get(), bytes.data(), packed.size) == bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace plab
