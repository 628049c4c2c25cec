#include "lessons/files/tables/xlsxparts.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/files/tables/records.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace plab::xlsx {
namespace {

Error otherKind()
{
    return Error(Tr::tr("This is not a text table or an .xlsx workbook. Copy its cells and paste "
                        "them, or save it as CSV or .xlsx, with no password."));
}

QByteArray zipIn(const QByteArray &bytes)
{
    if (!ZipArchive::beginsLikeOne(bytes))
        throw otherKind();
    return bytes;
}

// By its local name, since the strict and the transitional format differ in their namespaces.
QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &given : xml.attributes()) {
        if (given.name() == name)
            return given.value().toString();
    }
    return {};
}

// The numbers of the built-in formats are those of ECMA-376, part 1, 18.8.30.
CellFormat builtInFormat(int id)
{
    const bool isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47)
                        || (id >= 50 && id <= 58);
    return isDate                ? CellFormat::Date
           : id == 9 || id == 10 ? CellFormat::Percent
                                 : CellFormat::Number;
}

CellFormat formatOf(const QString &code)
{
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|General)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dateLetter("[dmyhs]",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString bare = code.left(255).remove(literals);
    return bare.contains(dateLetter) ? CellFormat::Date
           : bare.contains(u'%')     ? CellFormat::Percent
                                     : CellFormat::Number;
}

// A control character is stored as _x000D_, and a literal "_x" as _x005F_x.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done)
                 + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

} // namespace

Error damaged()
{
    return Error(Tr::tr("The workbook is damaged. Open it in a spreadsheet and save it again."));
}

bool readNextElement(QXmlStreamReader &xml)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        // No workbook has one, and its entities could expand without end.
        if (xml.isDTD())
            throw damaged();
    }
    if (xml.hasError())
        throw damaged();
    return xml.isStartElement();
}

QString readString(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else // The run's format, or a guide to its pronunciation.
            xml.skipCurrentElement();
    }
    return composed(unescaped(text));
}

Package::Package(const QByteArray &bytes) : m_zip(zipIn(bytes), Tr::tr("The workbook"))
{
    const QString main = partOfType(linksOf({}), "officeDocument");
    if (!main.endsWith(".xml"))
        throw otherKind();
    m_links = linksOf(main);
    for (QXmlStreamReader xml(read(main)); readNextElement(xml);) {
        if (xml.name() == u"workbookPr"
            && QStringList{"1", "true"}.contains(attribute(xml, u"date1904")))
            m_dayZero = {1904, 1, 1};
        if (xml.name() != u"sheet")
            continue;
        if (const Link link = m_links.value(attribute(xml, u"id")); link.type == "worksheet")
            m_sheets.push_back(
                {attribute(xml, u"name"), link.part, attribute(xml, u"state").endsWith("idden")});
    }
    if (sheetNames().isEmpty())
        throw otherKind();
}

QByteArray Package::read(const QString &part) const
{
    const auto entry = std::ranges::find_if(m_zip.entries(), [&part](const QString &name) {
        return name.compare(part, Qt::CaseInsensitive) == 0;
    });
    return entry == m_zip.entries().end() ? QByteArray()
                                          : m_zip.read(int(entry - m_zip.entries().begin()));
}

QMap<QString, Package::Link> Package::linksOf(const QString &part) const
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QByteArray text = read(folder + "_rels/" + part.mid(folder.size()) + ".rels");
    QMap<QString, Link> links;
    for (QXmlStreamReader xml(text); !text.isEmpty() && readNextElement(xml);) {
        const QString target = attribute(xml, u"Target");
        if (xml.name() == u"Relationship")
            links[attribute(xml, u"Id")] = {
                attribute(xml, u"Type").section(u'/', -1),
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)};
    }
    return links;
}

QString Package::partOfType(const QMap<QString, Link> &links, const QString &type)
{
    const auto found = std::find_if(links.begin(), links.end(),
                                    [&type](const Link &link) { return link.type == type; });
    return found == links.end() ? QString() : found->part;
}

QStringList Package::sheetNames() const
{
    QStringList names;
    for (const Sheet &sheet : m_sheets) {
        if (!sheet.isHidden)
            names << sheet.name;
    }
    return names;
}

QByteArray Package::sheet(const QString &name) const
{
    const QString wanted = composed(name);
    for (const Sheet &sheet : m_sheets) {
        // A spreadsheet does not tell sheets apart by case either.
        if (composed(sheet.name).compare(wanted, Qt::CaseInsensitive) == 0)
            return read(sheet.part);
    }
    throw Error(Tr::tr("There is no sheet %1. The sheets are: %2.")
                    .arg(quoted(name), sheetNames().mid(0, 30).join(", ")));
}

QByteArrayList Package::sharedStrings() const
{
    const QByteArray text = read(partOfType(m_links, "sharedStrings"));
    QByteArrayList strings;
    for (QXmlStreamReader xml(text); !text.isEmpty() && readNextElement(xml);) {
        if (xml.name() != u"si")
            continue;
        if (strings.size() == bounds::kNumbers)
            throw Error(Tr::tr("%1 has more than the limit of %2 numbers or other values.")
                            .arg(Tr::tr("The workbook"), QLocale().toString(bounds::kNumbers)));
        strings << readString(xml).toUtf8();
    }
    return strings;
}

QList<CellFormat> Package::cellFormats() const
{
    const QByteArray text = read(partOfType(m_links, "styles"));
    QHash<int, CellFormat> own;
    QList<CellFormat> formats;
    for (QXmlStreamReader xml(text); !text.isEmpty() && readNextElement(xml);) {
        if (xml.name() == u"numFmt")
            own[attribute(xml, u"numFmtId").toInt()] = formatOf(attribute(xml, u"formatCode"));
        if (xml.name() != u"cellXfs")
            continue;
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            const int id = attribute(xml, u"numFmtId").toInt();
            formats << own.value(id, builtInFormat(id));
        }
    }
    return formats;
}

} // namespace plab::xlsx
