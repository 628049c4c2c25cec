#pragma once

// Opens an .xlsx file, which is a zip of XML parts, and finds its sheets and the strings and
// formats that their cells refer to. Everything here throws Error.

#include "lessons/base/error.h"
#include "lessons/files/ziparchive.h"

#include <QDate>
#include <QMap>

class QXmlStreamReader;

namespace plab::xlsx {

// How a cell shows the number that it stores.
enum class CellFormat { Number, Percent, Date };

class Package
{
public:
    explicit Package(const QByteArray &bytes);

    QStringList sheetNames() const;
    // The sheet's XML.
    QByteArray sheet(const QString &name) const;
    // In UTF-8.
    QByteArrayList sharedStrings() const;
    // One for each style.
    QList<CellFormat> cellFormats() const;
    // A date is stored as the days since this one.
    QDate dayZero() const { return m_dayZero; }

private:
    struct Link
    {
        QString type; // the last word of its address, such as "worksheet"
        QString part;
    };
    struct Sheet
    {
        QString name;
        QString part;
        bool isHidden;
    };

    // Empty if there is no such part.
    QByteArray read(const QString &part) const;
    // By their ids.
    QMap<QString, Link> linksOf(const QString &part) const;
    static QString partOfType(const QMap<QString, Link> &links, const QString &type);

    ZipArchive m_zip;
    QMap<QString, Link> m_links;
    std::vector<Sheet> m_sheets;
    QDate m_dayZero{1899, 12, 30};
};

Error damaged();
// Goes to the next start tag at any depth. Returns false at the document's end.
bool readNextElement(QXmlStreamReader &xml);
// The text of the string element that has just begun, which may be in runs of several formats.
QString readString(QXmlStreamReader &xml);

} // namespace plab::xlsx
