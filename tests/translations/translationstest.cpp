#include "lessons/content/lessontexts.h"
#include "lessons/page/richtext.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace plab;
using namespace plab::testing;

namespace {

struct Message
{
    QString context;
    QString source;
    QStringList forms; // empty unless finished
    bool isPlural = false;
};

// By context, comment and source.
QMap<QString, Message> messagesIn(const QString &path)
{
    QMap<QString, Message> messages;
    QXmlStreamReader xml(contentsOf(path));
    Message message;
    QString comment;
    while (xml.readNext() != QXmlStreamReader::Invalid) {
        if (xml.isEndElement() && xml.name() == u"message")
            messages[message.context + u'|' + comment + u'|' + message.source] = message;
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name") {
            message.context = xml.readElementText();
        } else if (xml.name() == u"message") {
            message = {message.context, {}, {}, xml.attributes().hasAttribute("numerus")};
            comment.clear();
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            xml.skipCurrentElement();
        } else if (xml.name() == (message.isPlural ? QString("numerusform") : "translation")) {
            message.forms << xml.readElementText();
        }
    }
    return messages;
}

// What the program fills in or follows.
QSet<QString> hooksIn(const QString &text)
{
    static const QRegularExpression hook(R"(%L?[\dn]|\]\([^)]+\)|\*\.\w+\b(?=[ )]))");
    QSet<QString> hooks;
    for (const QRegularExpressionMatch &match : hook.globalMatch(text))
        hooks << match.captured();
    withPlaceholdersFilled(text, [&hooks](const QString &name) {
        hooks << name;
        return std::nullopt;
    });
    return hooks;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void noMessageIsMissingStaleOrBroken_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(PLAB_SOURCE_DIR "/translations").entryInfoList({"*.ts"});
        QVERIFY(files.size() >= 4);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void noMessageIsMissingStaleOrBroken()
    {
        QFETCH(QString, path);
        QMap<QString, Message> wanted = messagesIn(PLAB_TRANSLATION_TEMPLATE);
        QVERIFY(wanted.contains("lessons||One neuron, one line") && wanted.contains("Tr||&File"));
        if (path.endsWith("_en.ts"))
            wanted.removeIf([](auto entry) { return !entry.value().isPlural; });
        const QMap<QString, Message> given = messagesIn(path);

        QStringList faults;
        for (const QString &key : wanted.keys()) {
            if (const QStringList forms = given.value(key).forms;
                forms.isEmpty() || forms.contains(QString()))
                faults << "missing: " + key;
        }
        for (const auto &[key, message] : given.asKeyValueRange()) {
            if (!wanted.contains(key))
                faults << "stale: " + key;
            for (const QString &form : message.forms) {
                if (hooksIn(form) != hooksIn(message.source))
                    faults << "other placeholders or links: " + key;
                if (const QString problem = formulaProblemIn({.text = form}).message;
                    !problem.isEmpty())
                    faults << problem;
                LessonDocument shown;
                if (message.context == "lessons" || form.contains("**"))
                    shown.setLessonText(form, {});
                if (shown.toPlainText().contains(u'*'))
                    faults << "emphasis that does not close: " + form;
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable("See docs/languages.md.\n" + faults.join(u'\n')));
    }
};

QTEST_MAIN(TranslationsTest)
#include "translationstest.moc"
