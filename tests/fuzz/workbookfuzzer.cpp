#include "lessons/files/tables/table.h"
#include "tests/fuzz/fuzzer.h"

#include <QScopeGuard>

#include <array>
#include <zip.h>

namespace {

// A zip's checksums would stop nearly every mutation, so the input is the parts' text, with a
// zero byte between one part and the next.
QByteArray zipped(const QByteArrayList &parts)
{
    constexpr std::array kNames{
        "_rels/.rels",   "xl/workbook.xml",      "xl/_rels/workbook.xml.rels",
        "xl/styles.xml", "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"};
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    const auto release = qScopeGuard([memory] { zip_source_free(memory); });
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (int part = 0; part < std::min<qsizetype>(parts.size(), std::ssize(kNames)); ++part) {
        zip_file_add(zip, kNames[part],
                     zip_source_buffer(zip, parts[part].constData(), parts[part].size(), 0), 0);
        zip_set_file_compression(zip, part, ZIP_CM_STORE, 0);
    }
    zip_close(zip);

    zip_stat_t written;
    zip_source_stat(memory, &written);
    QByteArray bytes(qsizetype(written.size), '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    return bytes;
}

} // namespace

void plab::fuzzing::read(const QByteArray &bytes)
{
    const Reading reading = Table(zipped(bytes.split('\0')), {}).read({});
    require(std::ssize(reading.labels) == reading.values.rows(), "each row has a label");
    requireFinite(reading.values.values());
    requireFinite(reading.labels);
}
