#include "lessons/files/tables/cellreader.h"

#include "lessons/base/tr.h"
#include "lessons/files/tables/arff.h"
#include "lessons/files/tables/tablequestion.h"
#include "lessons/files/tables/texttable.h"
#include "lessons/files/tables/xlsx.h"

#include <QStringDecoder>

namespace plab {
namespace {

// UTF-8 with plain line ends.
QByteArray decoded(const QByteArray &bytes, const QString &encoding)
{
    const char *marked = QStringConverter::nameForEncoding(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray name = encoding.isEmpty() ? QByteArray(marked) : encoding.toUtf8();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw Error(Tr::tr("The encoding %1 is unknown.").arg(quoted(encoding)));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar(0))) {
        const qsizetype at =
            std::max(text.indexOf(QChar::ReplacementCharacter), text.indexOf(QChar(0)));
        throw TableQuestion(
            TableQuestion::Topic::Encoding,
            Tr::tr("Row %1 is not valid %2 text. Name the file’s encoding, such as windows-1252.")
                .arg(QString::number(1 + text.left(std::max<qsizetype>(0, at)).count(u'\n')),
                     QString(name)));
    }
    return composed(text).toUtf8().replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

Records readCells(const QByteArray &bytes, const QString &encoding, const QString &sheet,
                  const ReportProgress &reportProgress)
{
    if (isWorkbook(bytes))
        return readSheet(bytes, sheet, reportProgress);
    if (!sheet.isEmpty())
        throw Error(Tr::tr("This is a text table, which has no sheets."));
    QByteArray text = decoded(bytes, encoding);
    return isArff(text) ? readArff(text, reportProgress)
                        : readTextTable(std::move(text), reportProgress);
}

} // namespace plab
