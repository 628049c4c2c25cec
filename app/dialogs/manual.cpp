#include "app/dialogs/manual.h"

#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QDialog>
#include <QListWidget>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace plab {

namespace {

const QStringList kPages{"window",         "practice",     "sandbox",      "accessibility",
                         "teachers-guide", "writing",      "calculations", "mathematics",
                         "file-format",    "command-line", "languages",    "installing"};

QUrl urlOf(const QString &page)
{
    return {"qrc:/manual/" + page + ".md"};
}

void typeset(QTextTable &table, const Style &style)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(5 * style.unit());
    format.setBottomMargin(0.5 * style.lineHeight());
    table.setFormat(format);
    for (int at = 0; at < table.rows() * table.columns(); ++at) {
        QTextTableCell cell = table.cellAt(at / table.columns(), at % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(style.rule);
        cell.setFormat(ruled);
    }
}

// Qt's Markdown leaves text cramped, and headings without anchors.
void typeset(QTextDocument &document, const Style &style)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextBlockFormat room;
        if (block.blockFormat().headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().replace(u' ', u'-')});
            cursor.mergeCharFormat(anchor);
            room.setTopMargin(style.lineHeight());
            room.setBottomMargin(0.3 * style.lineHeight());
            cursor.mergeBlockFormat(room);
        } else if (!cursor.currentTable()
                   && !block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            room.setTopMargin(0.4 * style.lineHeight());
            room.setBottomMargin(0.4 * style.lineHeight());
            cursor.mergeBlockFormat(room);
        }
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            typeset(*table, style);
    }
    cursor.endEditBlock();
}

class ManualPage : public QTextBrowser
{
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant loaded = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return loaded;
        QImage picture =
            QImage::fromData(loaded.toByteArray())
                .scaledToWidth(int((width() - 70) * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(url, type);
        document()->setDocumentMargin(16);
        typeset(*document(), styleOf(*this));
        nameByItsText(*this, [this] { return toPlainText(); });
        scrollToAnchor(url.fragment());
    }
};

} // namespace

void showManual(QWidget *parent, const QString &firstPage)
{
    auto *dialog = named("manual", new QDialog(parent));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual, in English"));
    dialog->setLayoutDirection(Qt::LeftToRight);
    auto *contents = new QListWidget(dialog);
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setSpacing(3);
    for (const QString &page : kPages)
        contents->addItem(
            QString::fromUtf8(readFile(u':' + urlOf(page).path())).section(u'\n', 0, 0).mid(2));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 24);
    auto *text = new ManualPage(dialog);
    text->setAccessibleName(dialog->windowTitle());
    text->setOpenExternalLinks(true);
    inRow({contents, {text, 1}}, dialog);

    QObject::connect(contents, &QListWidget::currentRowChanged, text,
                     [text](int row) { text->setSource(urlOf(kPages.value(row))); });
    QObject::connect(text, &QTextBrowser::sourceChanged, contents, [contents](const QUrl &url) {
        const QSignalBlocker blocker(contents);
        contents->setCurrentRow(int(kPages.indexOf(url.fileName().chopped(3))));
    });
    dialog->resize(
        (QSize(1000, 680) * styleOf(*parent).unit()).boundedTo(parent->screen()->availableSize()));
    dialog->show();
    contents->setCurrentRow(int(kPages.indexOf(firstPage)));
}

} // namespace plab
