#include "app/dialogs/commondialogs.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/page/lessondocument.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>
#include <QTextBrowser>

namespace plab {

namespace {

QString chosenPath(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

QString lastFolder()
{
    return QSettings()
        .value("folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

} // namespace

QMessageBox::StandardButton showMessage(QWidget *parent, QMessageBox::Icon icon,
                                        const QString &text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(icon, "Perceptron Lab", {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return QMessageBox::StandardButton(box.exec());
}

bool confirm(QWidget *parent, const QString &question, const QString &yes)
{
    QMessageBox box(QMessageBox::Warning, "Perceptron Lab", {},
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

bool reportingErrors(QWidget *parent, const std::function<void()> &action)
{
    try {
        action();
        return true;
    } catch (const Cancelled &) {
        return false;
    } catch (const Error &error) {
        showMessage(parent, QMessageBox::Warning, error.message());
        return false;
    }
}

void runInSteps(QWidget *parent, const QString &text, int count,
                const std::function<void(int)> &step)
{
    QProgressDialog dialog(text, Tr::tr("Cancel"), 0, count, parent);
    dialog.setWindowTitle("Perceptron Lab");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumDuration(200);
    for (int index = 0; index < count; ++index) {
        if (dialog.wasCanceled())
            throw Cancelled();
        step(index);
        dialog.setValue(index + 1);
    }
}

void scrollIfTooLarge(QDialog &dialog)
{
    const QSize room = dialog.screen()->availableSize() - QSize(10, 40);
    const QSize least = dialog.minimumSizeHint();
    if (least.width() > room.width() || least.height() > room.height()) {
        auto *sheet = new QWidget;
        sheet->setLayout(dialog.layout());
        auto *scroll = new QScrollArea(&dialog);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setWidgetResizable(true);
        scroll->setWidget(sheet);
        QBoxLayout *layout = inColumn({scroll}, &dialog);
        layout->setContentsMargins({});
        if (auto *buttons = sheet->findChild<QDialogButtonBox *>()) {
            buttons->setContentsMargins(10, 0, 10, 8);
            layout->addWidget(buttons);
        }
    }
    dialog.resize(dialog.size().expandedTo(least + QSize(20, 20)).boundedTo(room));
}

QString askForFolder(QWidget *parent, const QString &title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return chosenPath(dialog);
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QString &filter, QString *chosenFilter)
{
    QFileDialog dialog(parent, title, QDir(lastFolder()).absoluteFilePath(suggestion), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QString usual = QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1);
    dialog.setDefaultSuffix(usual);
    QString typed = chosenPath(dialog);
    if (chosenFilter)
        *chosenFilter = dialog.selectedNameFilter();

    // Qt adds no ending to a name that has a dot in it, such as "A. Student".
    const QRegularExpression ending(
        R"(\*\.)" + QRegularExpression::escape(QFileInfo(typed).suffix()) + "[ )]",
        QRegularExpression::CaseInsensitiveOption);
    // The file that is open keeps the name that it came with.
    if (typed.isEmpty() || filter.contains(ending) || isSameFile(typed, suggestion))
        return typed;
    const QString path = typed + (typed.endsWith(u'.') ? "" : ".") + usual;
    return mayWrite(parent, {path}, {}) ? path : QString();
}

CsvFile askWhereToSaveCsv(QWidget *parent, const QString &title, const QString &suggestion)
{
    // Points in a spreadsheet that expects commas are misread with no warning, while the reverse
    // is seen at once. So either the system or the language on show decides for commas.
    const bool prefersCommas =
        QLocale::system().decimalPoint() == u',' || QLocale().decimalPoint() == u',';
    const QString points = Tr::tr("CSV with decimal points (*.csv)");
    const QString commas = Tr::tr("CSV with decimal commas and semicolons (*.csv)");
    QString chosen;
    const QString path =
        askWhereToSave(parent, title, suggestion,
                       prefersCommas ? commas + ";;" + points : points + ";;" + commas, &chosen);
    return {path, chosen == commas ? DecimalMark::Comma : DecimalMark::Point};
}

QStringList shortened(const QStringList &lines, int most)
{
    if (lines.size() <= most + 1)
        return lines;
    return lines.first(most) << Tr::tr("and %1 more").arg(lines.size() - most);
}

bool mayWrite(QWidget *parent, const QStringList &paths, const QString &chosen)
{
    QStringList taken;
    for (const QString &path : paths) {
        if (const QFileInfo file(path); file.exists() && file != QFileInfo(chosen))
            taken << file.fileName();
    }
    if (taken.isEmpty())
        return true;
    return showMessage(parent, QMessageBox::Question,
                       Tr::tr("Replace what already exists under these names?\n\n%1")
                           .arg(shortened(taken, 6).join(u'\n')),
                       QMessageBox::Yes | QMessageBox::Cancel)
           == QMessageBox::Yes;
}

QString askWhatToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

std::optional<QString> askForStudent(QWidget *parent, const QStringList &known,
                                     const QString &current)
{
    // The name becomes a folder's name, whose length the file system limits.
    constexpr int kLongestBytes = 80;
    const QString guest = Tr::tr("Guest");
    const QStringList names = QStringList(guest) + known;
    bool isAccepted = false;
    QString name = QInputDialog::getItem(
                       parent, Tr::tr("Who is learning?"),
                       Tr::tr("Choose your name, or type a new one to start afresh:"), names,
                       int(std::max<qsizetype>(0, names.indexOf(current))), true, &isAccepted)
                       .simplified();
    while (name.toUtf8().size() > kLongestBytes)
        name.chop(1);
    if (!isAccepted)
        return std::nullopt;
    return name == guest ? QString() : name;
}

void showGlossary(QWidget *parent)
{
    QStringList entries;
    for (const Page &term : course::glossary().pages)
        entries << "**" + courseText(term.title) + ".** " + courseText(term.text);
    std::ranges::sort(entries, [](const QString &a, const QString &b) {
        return a.toLower().localeAwareCompare(b.toLower()) < 0;
    });
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Glossary"));
    auto *text = new QTextBrowser(&dialog);
    auto *document = new LessonDocument(text);
    document->setLessonText(entries.join("\n\n"), dialog.font());
    document->setDocumentMargin(14);
    text->setDocument(document);
    text->setAccessibleName(dialog.windowTitle());
    nameByItsText(*text, [document] { return document->worded(markup::toSpoken); });

    inColumn({text, dialogButtons(dialog, QDialogButtonBox::Close)}, &dialog);
    dialog.resize(QSize(43, 43) * dialog.fontInfo().pixelSize());
    scrollIfTooLarge(dialog);
    dialog.exec();
}

void showAbout(QWidget *parent)
{
    showMessage(parent, QMessageBox::NoIcon,
                Tr::tr("Perceptron Lab %1\n\nA course on neural networks, with numbers that you "
                       "can check by hand.\n\n"
                       "It uses Qt Charts and GLPK, which are under the GNU GPL, version 3.")
                    .arg(QCoreApplication::applicationVersion()));
}

} // namespace plab
