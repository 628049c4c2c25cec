#include "lessons/files/tables/xlsx.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/tables/xlsxparts.h"

#include <QDate>
#include <QLocale>
#include <QXmlStreamReader>

#include <cmath>

namespace plab {
namespace {

using xlsx::Package;

// The column of a reference such as "AB12", from 0; −1 if it has none.
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter < u'A' || letter > u'Z')
            break;
        column = 26 * column + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

class SheetReader
{
public:
    explicit SheetReader(const Package &package)
        : m_strings(package.sharedStrings()), m_formats(package.cellFormats()),
          m_dayZero(package.dayZero())
    {}

    Records read(const QByteArray &part, const ReportProgress &reportProgress)
    {
        QXmlStreamReader xml(part);
        int line = 0;
        for (int seen = 1; xlsx::readNextElement(xml); ++seen) {
            if (xml.name() == u"row") {
                endRow(line);
                line = std::max(line + 1, std::min(xml.attributes().value("r").toInt(), 1 << 24));
            } else if (xml.name() == u"c") {
                readCell(xml);
            }
            if (reportProgress && seen % 16384 == 0)
                reportProgress(double(xml.characterOffset()) / double(part.size()));
        }
        endRow(line);
        m_records.squareOff(m_records.count() == 0 ? 0 : m_leftmost);
        return std::move(m_records);
    }

private:
    struct Cell
    {
        int column;
        QByteArray text;
        bool isNumber = false;
    };

    Cell numberCell(const QString &value, int style) const
    {
        const xlsx::CellFormat format = m_formats.value(style);
        if (format == xlsx::CellFormat::Date) {
            const qint64 days = qint64(std::clamp(value.toDouble(), 0.0, 3e6));
            const QTime time = QTime(0, 0).addSecs(
                qRound(86400 * std::fmod(std::clamp(value.toDouble(), 0.0, 3e6), 1)));
            return {m_column, (m_dayZero.addDays(days).toString(Qt::ISODate)
                               + (time == QTime(0, 0) ? "" : u' ' + time.toString()))
                                  .toUtf8()};
        }
        if (format == xlsx::CellFormat::Percent)
            return {m_column, QByteArray::number(100 * value.toDouble(), 'g', 15), true};
        return {m_column, value.toUtf8(), true};
    }

    void readCell(QXmlStreamReader &xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributes.value("t");
        m_column = std::max(m_column + 1, columnOf(attributes.value("r")));
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = xlsx::readString(xml);
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty() && isFormula && type != u"str")
            add({m_column, QByteArray(kUncomputed.data(), kUncomputed.size())});
        else if (value.isEmpty())
            return;
        else if (type == u"s")
            add({m_column, m_strings.value(value.toInt())});
        else if (type == u"b")
            add({m_column, value == u'0' || value == u"false" ? "FALSE" : "TRUE"});
        else if (type.isEmpty() || type == u"n")
            add(numberCell(value, attributes.value("s").toInt()));
        else
            add({m_column, value.toUtf8()});
    }

    void add(Cell cell)
    {
        constexpr int kLastColumn = 16383;
        if (cell.column > kLastColumn)
            throw xlsx::damaged();
        if (!cell.text.trimmed().isEmpty())
            m_row.push_back(std::move(cell));
    }

    void endRow(int line)
    {
        m_column = -1;
        const std::vector<Cell> row = std::exchange(m_row, {});
        const auto isComment = [](const QByteArray &text) {
            return (text.startsWith('#') || text.startsWith('%'))
                   && !isMissing({text.constData(), std::size_t(text.size())});
        };
        if (row.empty() || (row.size() == 1 && isComment(row.front().text)))
            return;
        m_leftmost = std::min(m_leftmost, row.front().column);
        int column = 0;
        for (const Cell &cell : row) {
            for (; column < cell.column; ++column)
                m_records.addCell({});
            m_records.addCell({cell.text.constData(), std::size_t(cell.text.size())},
                              cell.isNumber);
            ++column;
            // A short sheet can name one long string many times, or a cell far to the right.
            if (m_records.size() > bounds::kFileBytes) {
                throw Error(Tr::tr("%1 is larger than the limit of %2 MB.")
                                .arg(Tr::tr("The sheet"), QString::number(bounds::kFileMegabytes)));
            }
        }
        m_records.endRow(line);
        // With room for titles, a header and totals.
        if (m_records.count() > bounds::kRows + 100)
            throw Error(Tr::tr("The sheet has more than the limit of %1 rows.")
                            .arg(QLocale().toString(bounds::kRows)));
    }

    QByteArrayList m_strings;
    QList<xlsx::CellFormat> m_formats;
    QDate m_dayZero;
    Records m_records;
    std::vector<Cell> m_row;
    int m_column = -1;
    int m_leftmost = std::numeric_limits<int>::max();
};

// Whether two rows have two or more values each. A sheet of notes has only one column.
bool holdsTable(const QByteArray &part)
{
    int rows = 0;
    int values = 0;
    for (QXmlStreamReader xml(part); rows < 2 && xlsx::readNextElement(xml);) {
        if (xml.name() == u"row")
            values = 0;
        else if ((xml.name() == u"v" || xml.name() == u"is") && ++values == 2)
            ++rows;
    }
    return rows == 2;
}

QString usualSheetOf(const Package &package)
{
    // Each sheet that is tried must be unpacked, and a workbook can have thousands.
    constexpr int kMostTried = 8;
    const QStringList names = package.sheetNames().mid(0, kMostTried);
    for (const QString &name : names) {
        if (names.size() == 1 || holdsTable(package.sheet(name)))
            return name;
    }
    return names.front();
}

} // namespace

bool isWorkbook(const QByteArray &bytes)
{
    // The second is the container of .xls files, and of workbooks with a password.
    return ZipArchive::beginsLikeOne(bytes) || bytes.startsWith("\xd0\xcf\x11\xe0");
}

QStringList sheetNames(const QByteArray &bytes)
{
    return Package(bytes).sheetNames();
}

QString usualSheet(const QByteArray &bytes)
{
    return usualSheetOf(Package(bytes));
}

Records readSheet(const QByteArray &bytes, const QString &name,
                  const ReportProgress &reportProgress)
{
    const Package package(bytes);
    const QByteArray sheet = package.sheet(name.isEmpty() ? usualSheetOf(package) : name);
    return SheetReader(package).read(sheet, reportProgress);
}

} // namespace plab
