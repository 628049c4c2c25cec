#include "app/window/filecommands.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QProcess>

#include <csignal>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

const QString kCase = PLAB_SOURCE_DIR "/tests/cases/perceptron-xor.plab";
// Less the comment on its first line, about which a save would ask.
const QByteArray kOwnFile = contentsOf(kCase).mid(contentsOf(kCase).indexOf("format"));
const QString kQuestion = "stopped before the changes to “own.plab” were saved";

void waitUntil(const std::function<bool()> &condition)
{
    if (!QTest::qWaitFor(condition, 60'000))
        throw std::runtime_error("What was awaited never happened");
}

QFileInfoList copiesIn(const QString &folder)
{
    return QDir(folder).entryInfoList({"*.plab"});
}

Run runIn(const QString &path)
{
    const Workbook workbook = loadWorkbook(path);
    return runOf(workbook.lesson.pages[0], workbook.work[0]);
}

// A home folder with a teacher's own file in it.
struct Home : Program
{
    QString file = write("own.plab", kOwnFile);
    QString unsaved = path("perceptron-lab/perceptron-lab/progress/unsaved");

    QFileInfoList copies() const { return copiesIn(unsaved); }
    void waitForCopyAt(Position position) const
    {
        waitUntil([&] {
            return !copies().isEmpty() && runIn(copies()[0].filePath()).position() == position;
        });
    }
};

// The real program with its window open, worked through support/remotecontrol.cpp.
class Launch
{
public:
    explicit Launch(const Home &home, const QStringList &arguments = {}, const QString &folder = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(name, home.path({}));
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_PLUGIN_PATH", PLAB_PLUGIN_DIR);
        environment.insert("QT_QPA_GENERIC_PLUGINS", "remotecontrol");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(folder.isEmpty() ? home.path({}) : folder);
        m_process.start(PLAB_PROGRAM, arguments);
    }
    ~Launch() { kill(); }

    void send(const QByteArray &command) { m_process.write(command + '\n'); }
    QString look()
    {
        send("look");
        waitUntil([this] { return m_process.canReadLine(); });
        return QString::fromUtf8(m_process.readLine());
    }
    void waitToSee(const QString &text)
    {
        waitUntil([&] { return look().contains(text); });
    }
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    // Its exit code, or the signal that ended it.
    int outcome()
    {
        waitUntil([this] { return m_process.state() == QProcess::NotRunning; });
        return m_process.exitCode();
    }

private:
    QProcess m_process;
};

void leaveAnEpochUnsaved(const Home &home)
{
    Launch launch(home, {"own.plab"});
    launch.send("key F7");
    home.waitForCopyAt({1});
}

QString unsavedFolder(const Driver &driver)
{
    return driver.path("progress/unsaved");
}

void waitForCopies(const Driver &driver, int count)
{
    waitUntil([&] { return copiesIn(unsavedFolder(driver)).size() == count; });
}

void restartAndAnswer(Driver &driver, const std::vector<Driver::Reply> &replies)
{
    driver.restart();
    Driver::withDialogs([&] { offerUnsavedChanges(driver.window()); }, replies);
}

Driver::Reply restoring(QString *question = nullptr)
{
    return [question](QDialog &dialog) {
        if (question)
            *question = dynamic_cast<QMessageBox &>(dialog).text();
        QTest::keyClick(&dialog, Qt::Key_Return);
    };
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    // The minimal platform stands for a screen; the offscreen one is known to have no viewer.
    void aFileThatDoesNotOpenSaysSoOnScreen()
    {
        const Home home;
        home.write("new.plab", "format = 7");
        Launch launch(home, {"-platform", "minimal", "-style=fusion", "new.plab"});
        launch.waitToSee("from a newer Perceptron Lab");
        launch.send("click OK");
        QCOMPARE(launch.outcome(), 1);
    }
    void workIsOfferedAfterAKillAndSavesToItsOwnPath()
    {
        const Home home;
        leaveAnEpochUnsaved(home);
        QCOMPARE(contentsOf(home.file), kOwnFile);
        // Neither putting the question off, nor a kill while it shows or after it, loses anything.
        {
            Launch putOff(home);
            putOff.waitToSee(kQuestion);
            putOff.send("click Ask Me Next Time");
            putOff.waitToSee("– Perceptron Lab");
            putOff.send("key Ctrl+Q");
            QCOMPARE(putOff.outcome(), 0);
        }
        Launch(home).waitToSee(kQuestion);
        for (const bool saves : {false, true}) {
            Launch launch(home, {}, QDir::rootPath());
            launch.waitToSee(kQuestion);
            launch.send("click Restore");
            launch.waitToSee("own.plab* –");
            if (saves) {
                launch.send("key Ctrl+S");
                launch.waitToSee("own.plab –");
                waitUntil([&home] { return QDir(home.unsaved).isEmpty(); });
            }
        }
        // By hand: rows 2, 3 and 4 are wrong.
        QCOMPARE(runIn(home.file).setup().network.rows(0), (Rows{{1, -1, -1}}));
    }

    void aRunningWindowKeepsItsWorkToItself()
    {
        const Home home;
        Launch first(home, {"own.plab"});
        first.send("key F7");
        home.waitForCopyAt({1});
        QFile lock(home.copies()[0].filePath() + ".lock");
        QVERIFY(lock.open(QIODevice::ReadOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                 QFileDevice::FileModificationTime));
        const QString seen = Launch(home).look();
        VERIFY_CONTAINS(seen, "– Perceptron Lab");

        first.kill();
        Launch second(home);
        second.waitToSee(kQuestion);
        second.send("click Discard");
        waitUntil([&home] { return QDir(home.unsaved).isEmpty(); });
    }

    void aKillDuringASaveLeavesTheOldFileAndTheCopy_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("before the first byte") << 0;
        QTest::newRow("in the middle") << 300;
    }

    void aKillDuringASaveLeavesTheOldFileAndTheCopy()
    {
        QFETCH(int, bytes);
        const Home home;
        Launch launch(home, {"own.plab"});
        launch.send("key F7");
        home.waitForCopyAt({1});
        // Settings and progress are written at the launch, and must not be what lights the fuse.
        waitUntil(
            [&home] { return QFile::exists(home.path("perceptron-lab/perceptron-lab.conf")); });
        launch.send("fuse " + QByteArray::number(bytes));
        launch.send("key Ctrl+S");
        QCOMPARE(launch.outcome(), SIGKILL);
        QCOMPARE(contentsOf(home.file), kOwnFile);
        Launch(home).waitToSee(kQuestion);
    }

    void aKillJustAfterASaveLeavesTheNewFile()
    {
        const Home home;
        Launch launch(home, {"own.plab"});
        launch.send("key F7");
        home.waitForCopyAt({1});
        launch.send("key Ctrl+S");
        waitUntil([&home] { return contentsOf(home.file) != kOwnFile; });
        launch.kill();
        QVERIFY(runIn(home.file).position() == Position{1});
    }

    void aKillDuringACopyLeavesTheCopyBefore()
    {
        const Home home;
        Launch launch(home, {"own.plab"});
        launch.send("key F7");
        home.waitForCopyAt({1});
        launch.send("fuse 300");
        launch.send("key F7");
        QCOMPARE(launch.outcome(), SIGKILL);
        QCOMPARE(home.copies().size(), 1);
        QVERIFY(runIn(home.copies()[0].filePath()).position() == Position{1});
    }

    void undoingOrDiscardingRemovesTheCopy()
    {
        Driver driver;
        const auto openAndChange = [&driver] {
            driver.window().showFile(loadWorkbook(kCase), {});
            waitForCopies(driver, 0);
            driver.click("epoch");
            waitForCopies(driver, 1);
        };
        openAndChange();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        waitForCopies(driver, 0);
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        waitForCopies(driver, 1);
        openAndChange();
        Driver::withDialogs([&] { driver.trigger("quit"); },
                            {Driver::answer(QMessageBox::Discard)});
        restartAndAnswer(driver, {});
    }

    void workThatStaysOpenKeepsItsCopy()
    {
        Driver driver;
        driver.window().showFile(loadWorkbook(kCase), {});
        driver.click("epoch");
        waitForCopies(driver, 1);
        Driver::withDialogs([&] { driver.trigger("quit"); }, {Driver::answer(QMessageBox::Cancel)});
        Driver::withDialogs([&] { emit driver.window().fileRequested(driver.path("none.plab")); },
                            {Driver::answer(QMessageBox::Discard), &QDialog::reject});
        restartAndAnswer(driver, {&QDialog::close});
        restartAndAnswer(driver, {restoring()});
        QVERIFY(driver.snapshot().run().position() == Position{1});
    }

    void aNewLessonComesBackWithItsTrialWeightsApart()
    {
        Driver driver;
        driver.goTo("two-layer", "mend-it");
        driver.trigger("edit-lesson");
        driver.typeInto("page-text", "Mend it.");
        driver.trigger("edit-lesson");
        driver.enterCell("weights", 3, 1, "1");
        const QByteArray before = workbookText(driver.window().document().workbook());
        waitUntil([&] {
            const QFileInfoList copies = copiesIn(unsavedFolder(driver));
            return !copies.isEmpty() && workbookText(loadWorkbook(copies[0].filePath())) == before;
        });
        restartAndAnswer(driver, {restoring()});
        const Document &document = driver.window().document();
        QCOMPARE(driver.text("text"), "Mend it.");
        QCOMPARE(driver.snapshot().network().rows(1), (Rows{{1, 1, -1}}));
        QCOMPARE(document.page(document.pageWithId("mend-it")).variants[0].setup.network.rows(1),
                 (Rows{{3, 1, -1}}));
        QVERIFY(document.path().isEmpty() && driver.window().isWindowModified());
    }

    void aHandInComesBackUnderItsName()
    {
        Driver driver;
        const Driver::Reply giveName = [](QDialog &dialog) {
            dynamic_cast<QInputDialog &>(dialog).setTextValue("Zoë 100%");
            dialog.accept();
        };
        const Workbook sheet = forStudents(loadWorkbook(kCase).lesson);
        Driver::withDialogs([&] { driver.window().showFile(sheet, driver.path("sheet.plab")); },
                            {giveName});
        driver.click("epoch");
        waitForCopies(driver, 1);
        QString question;
        restartAndAnswer(driver, {restoring(&question)});
        VERIFY_CONTAINS(question, "(Zoë 100%)");
        QCOMPARE(driver.window().document().lesson().student, "Zoë 100%");
        QVERIFY(driver.window().document().path().isEmpty());
    }

    void aNewerSaveIsPointedOut()
    {
        Driver driver;
        QFile own(driver.path("own.plab"));
        QVERIFY(own.open(QIODevice::WriteOnly));
        driver.window().showFile(loadWorkbook(kCase), own.fileName());
        driver.click("epoch");
        waitForCopies(driver, 1);
        for (const int days : {-1, 1}) {
            QVERIFY(own.setFileTime(QDateTime::currentDateTime().addDays(days),
                                    QFileDevice::FileModificationTime));
            QString question;
            restartAndAnswer(driver, {restoring(&question)});
            QCOMPARE(question.contains("has been saved since"), days > 0);
        }
    }

    void aDamagedCopyIsReportedAndKept()
    {
        Driver driver;
        QVERIFY(QDir().mkpath(unsavedFolder(driver)));
        writeFile(unsavedFolder(driver) + "/cut.plab", "format = ");
        QString message;
        restartAndAnswer(driver, {restoring(), Driver::answer(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message, "cut.plab, line 1");
        QCOMPARE(copiesIn(unsavedFolder(driver)).size(), 1);
    }

    void aCopyThatCannotBeWrittenIsReported()
    {
        const Driver driver;
        QVERIFY(QDir().mkpath(driver.path("progress")));
        writeFile(unsavedFolder(driver), "not a folder");
        driver.window().showFile(loadWorkbook(kCase), {});
        driver.click("epoch");
        waitUntil([&driver] { return driver.text("notice").contains("would not survive"); });
    }
};

QTEST_MAIN(RecoveryTest)
#include "recoverytest.moc"
