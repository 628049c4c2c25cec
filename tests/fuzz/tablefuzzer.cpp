#include "lessons/files/course.h"
#include "lessons/files/tables/tablesetup.h"
#include "tests/fuzz/fuzzer.h"

// The bits of the first byte stand for the choices in the import dialog.
void plab::fuzzing::read(const QByteArray &bytes)
{
    const int choices = bytes.isEmpty() ? 0 : uchar(bytes.front());
    const TableOptions options{.encoding = choices & 16 ? "windows-1252" : "",
                               .header = Header((choices & 3) % 3),
                               .decimalMark = DecimalMark((choices >> 2 & 3) % 3)};
    const Reading reading = Table(bytes.mid(1), options).read(options);
    require(std::ssize(reading.labels) == reading.values.rows(), "each row has a label");
    requireFinite(reading.values.values());
    requireFinite(reading.labels);

    Workbook sandbox = course::sandbox();
    Setup &setup = sandbox.lesson.pages.front().variants.front().setup;
    setup = setupFor(reading, {(choices & 32) != 0, (choices & 128) != 0, choices & 64 ? 30 : 0});
    requireUsable(sandbox);
}
