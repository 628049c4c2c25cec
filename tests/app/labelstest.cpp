#include "app/platform/language.h"
#include "lessons/content/pacing.h"
#include "tests/support/labelcheck.h"
#include "tests/support/layoutcheck.h"
#include "tests/support/windowdriver.h"

#include <QTest>

using namespace plab;
using namespace plab::testing;

namespace {

// At the start, after each beat of the first steps, and at the end of training.
QStringList faultsOverARun(const WindowDriver &driver)
{
    QStringList faults = labelFaults(driver.window());
    Experiment &experiment = driver.experiment();
    if (driver.snapshot().network().isEmpty())
        return faults;
    const Page &page = experiment.page();
    const auto show = [&](const Move &move) {
        Work work = experiment.work();
        Run run = driver.snapshot().run();
        run.seek(move.target);
        work.setRun(run);
        work.view = move.view;
        // What the page hides until it is answered must fit too.
        work.answers[0].solved = true;
        experiment.replaceWork(work, {});
        experiment.finishResults();
        QCoreApplication::processEvents();
        faults << labelFaults(driver.window());
    };
    const int steps =
        page.pace == Pace::Update && driver.snapshot().setup().training.rule != Rule::Perceptron
            ? 1
            : 8;
    for (int step = 0; step < steps; ++step) {
        if (const std::optional<Move> move =
                stepForward(driver.snapshot().run(), driver.snapshot().view(), page.pace))
            show(*move);
    }
    show(moveTo({page.epochs > 0 ? page.epochs : 300}, driver.snapshot().view()));
    faults.removeDuplicates();
    return faults;
}

} // namespace

class LabelsTest : public QObject
{
    Q_OBJECT

private slots:
    void noLabelOverlapsOrIsCutOff_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void noLabelOverlapsOrIsCutOff()
    {
        QFETCH(QString, code);
        WindowDriver driver;
        driver.trigger("language-" + code);
        const QStringList faults =
            onEveryPage(driver, [&driver] { return faultsOverARun(driver); });
        for (const QString &fault : faults)
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

QTEST_MAIN(LabelsTest)
#include "labelstest.moc"
