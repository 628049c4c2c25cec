#include "tests/support/windowdriver.h"

#include "app/platform/language.h"
#include "lessons/page/narrationcard.h"
#include "lessons/page/richtext.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

namespace plab::testing {

WindowDriver::WindowDriver(Start start)
{
    QCoreApplication::setOrganizationName("perceptron-lab");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    setLanguage(QLocale::c());
    restart();
    if (start == Start::FirstLesson)
        m_window->turnPage(1);
}

void WindowDriver::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(path("progress"));
    // This is the room on a 1366×768 screen that has a title bar and a task bar.
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 700);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw std::runtime_error("The window did not open");
}

void WindowDriver::goTo(const QString &lesson, const QString &page) const
{
    Document &document = *m_window->documents().builtIn(lesson);
    const std::vector<Page> &pages = document.lesson().pages;
    const auto found = std::ranges::find(pages, page, &Page::id);
    if (found == pages.end())
        throw std::runtime_error("No page named " + page.toStdString());
    m_window->showPage(document, int(found - pages.begin()));
    QCoreApplication::processEvents();
}

void WindowDriver::open(const QString &file, const QString &student) const
{
    std::vector<Reply> replies{chooseFile(file)};
    if (!student.isEmpty()) {
        replies.emplace_back([&student](QDialog &dialog) {
            dynamic_cast<QInputDialog &>(dialog).setTextValue(student);
            dialog.accept();
        });
    }
    withDialogs([this] { trigger("open"); }, replies);
    m_window->activateWindow();
    QCoreApplication::processEvents();
}

void WindowDriver::saveAs(const QString &file) const
{
    withDialogs([this] { trigger("save-as"); }, {chooseFile(file)});
}

void WindowDriver::openTab(EditorTab tab) const
{
    find<QTabWidget>("editor-tabs").setCurrentIndex(tab);
    QCoreApplication::processEvents();
}

void WindowDriver::chooseTaskKind(const QString &text) const
{
    choose("task-kind", text);
}

QString WindowDriver::refusal() const
{
    const auto *label = m_window->findChild<QLabel *>("refusal");
    return label ? label->text() : QString();
}

QWidget &WindowDriver::findShown(const QString &name) const
{
    QWidgetList all = m_window->findChildren<QWidget *>(name);
    all.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    return all.isEmpty() ? find(name) : *all.last();
}

void WindowDriver::click(const QString &name, int times) const
{
    for (int time = 0; time < times; ++time) {
        QWidget &widget = findShown(name);
        if (!widget.isVisible() || !widget.isEnabled())
            throw std::runtime_error("Cannot click " + name.toStdString());
        // Click near the left edge, since a tick box ignores clicks beyond its label.
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
        QCoreApplication::processEvents();
    }
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // After a dialog, the offscreen platform leaves no window active.
    if (!QApplication::activeModalWidget() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        QCoreApplication::processEvents();
    }
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key,
                    modifiers);
    QCoreApplication::processEvents();
}

void WindowDriver::type(const QString &text) const
{
    // QTest::keyClicks knows only ASCII, and the first key may open an editor.
    for (const QChar character : text) {
        QKeyEvent event(QEvent::KeyPress, Qt::Key_A, {}, character);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    }
}

void WindowDriver::typeInto(const QString &name, const QString &text) const
{
    find(name).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

void WindowDriver::enter(const QString &name, const QString &text) const
{
    typeInto(name, text);
    press(Qt::Key_Return);
    // The Setup tab passes its edits on from the event loop.
    QCoreApplication::processEvents();
}

void WindowDriver::choose(const QString &name, const QString &text) const
{
    auto &box = dynamic_cast<QComboBox &>(findShown(name));
    const int index = box.findText(text);
    if (!box.isVisible() || !box.isEnabled() || index < 0)
        throw std::runtime_error("Cannot choose " + text.toStdString() + " in "
                                 + name.toStdString());
    box.setCurrentIndex(index);
    emit box.activated(index);
    QCoreApplication::processEvents();
}

void WindowDriver::trigger(const QString &action) const
{
    find<QAction>(action).trigger();
    QCoreApplication::processEvents();
}

void WindowDriver::waitUntilStill() const
{
    const Player &player = m_window->page().experimentView()->player();
    if (!QTest::qWaitFor([&player] { return !player.isPlaying() && !player.isBusy(); }, 120'000))
        throw std::runtime_error("The run did not stop");
}

CellGrid &WindowDriver::grid(const QString &panel) const
{
    return find<CellGrid>({}, &find(panel));
}

void WindowDriver::selectCell(const QString &panel, int row, int column) const
{
    CellGrid &cells = grid(panel);
    m_window->activateWindow();
    QCoreApplication::processEvents();
    cells.setFocus();
    QTest::mouseClick(cells.viewport(), Qt::LeftButton, {},
                      cells.visualRect(cells.model()->index(row, column)).center());
}

void WindowDriver::enterCell(const QString &panel, int row, int column, const QString &text) const
{
    selectCell(panel, row, column);
    type(text);
    press(Qt::Key_Return);
}

QStringList WindowDriver::column(const QString &panel, int column) const
{
    const QAbstractItemModel &model = *grid(panel).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, column).data().toString();
    return texts;
}

QString WindowDriver::text(const QString &name) const
{
    const QWidget &widget = findShown(name);
    if (const auto *prose = qobject_cast<const RichText *>(&widget))
        return prose->plainText();
    if (const auto *card = dynamic_cast<const NarrationCard *>(&widget))
        return markup::toPlain(card->text());
    if (const auto *browser = qobject_cast<const QTextBrowser *>(&widget))
        return browser->toPlainText();
    const auto &label = dynamic_cast<const QLabel &>(widget);
    if (label.textFormat() == Qt::PlainText)
        return label.text();
    QTextDocument document;
    document.setHtml(label.text());
    return document.toPlainText().replace(u'\u202f', u' ');
}

void WindowDriver::withDialogs(const std::function<void()> &action,
                               const std::vector<Reply> &replies)
{
    std::size_t used = 0;
    bool wasUnexpected = false;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog || dialog->property("answered").toBool() || dialog->inherits("QProgressDialog"))
            return;
        dialog->setProperty("answered", true);
        wasUnexpected = wasUnexpected || used == replies.size();
        // A reply may open the next dialog, so it runs outside this timer's own event.
        const Reply reply = used < replies.size() ? replies[used++] : Reply(&QDialog::reject);
        QTimer::singleShot(0, dialog, [reply, dialog] { reply(*dialog); });
    });
    timer.start(5);
    action();
    QCoreApplication::processEvents();
    if (wasUnexpected || used < replies.size())
        throw std::runtime_error("The dialogs were not the expected ones");
}

WindowDriver::Reply WindowDriver::chooseFile(const QString &path)
{
    return [path](QDialog &dialog) {
        dynamic_cast<QFileDialog &>(dialog).findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    };
}

WindowDriver::Reply WindowDriver::answer(int standardButton, QString *text)
{
    return [standardButton, text](QDialog &dialog) {
        const auto &box = dynamic_cast<QMessageBox &>(dialog);
        if (text)
            *text = box.text();
        box.button(QMessageBox::StandardButton(standardButton))->click();
    };
}

} // namespace plab::testing
