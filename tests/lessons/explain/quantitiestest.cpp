#include "lessons/explain/quantities.h"
#include "tests/support/checks.h"
#include "tests/support/setups.h"
#include "tests/support/workers.h"

using namespace plab;
using namespace plab::testing;

namespace {

// Asks for quantities as the window does, and counts how often it is told to ask again.
struct Reader
{
    QString text(const QString &name, const Setup &setup, const Concealment &concealment = {})
    {
        const Snapshot snapshot(Run(setup), {}, Pace::Update);
        return quantities.text(name, {snapshot, {}, concealment}, {[this] { ++notices; }})
            .value_or("no such quantity");
    }

    LiveQuantities quantities;
    int notices = 0;
};

} // namespace

// The expected values are worked in the comment on wideSetup().
class QuantitiesTest : public QObject
{
    Q_OBJECT

private slots:
    void aQuickQuantityIsGivenAtOnce()
    {
        Reader reader;
        QCOMPARE(reader.text("slope.2.1.1", wideSetup(4)), "3");
        QCOMPARE(reader.text("loss", wideSetup(kSlowBackwardRows)), "0.5");
        QCOMPARE(reader.text("lost", wideSetup(4)), "no such quantity");
    }

    void aSlowQuantityIsAQuestionMarkUntilItIsKnown()
    {
        const Setup setup = wideSetup(kSlowBackwardRows);
        Reader reader;
        QCOMPARE(reader.text("slope.2.1.0", setup), "?");
        QCOMPARE(reader.text("slope.2.1.1", setup), "?");
        QCOMPARE(reader.text("slope.2.1.1", setup), "?");
        VERIFY_EVENTUALLY(reader.notices == 2);
        QCOMPARE(reader.text("slope.2.1.0", setup), "1");
        QCOMPARE(reader.text("slope.2.1.1", setup), "3");
        QCOMPARE(reader.text("slope.2.1.1", setup, {{Part::Outputs}}), "?");

        // Asking again for the same setup starts no more work.
        drainWorkers();
        QCOMPARE(reader.notices, 2);
    }

    void aSlowQuantityFollowsTheSetup()
    {
        Setup setup = wideSetup(kSlowBackwardRows);
        Reader reader;
        VERIFY_EVENTUALLY(reader.text("slope.2.1.1", setup) == "3");

        // With a bias of 1, y = 4 and the slope is (4 − 2)·3. The old value shows until then.
        setup.network[{{1, 0}, 0}] = 1;
        QCOMPARE(reader.text("slope.2.1.1", setup), "3");
        VERIFY_EVENTUALLY(reader.text("slope.2.1.1", setup) == "6");

        // A value from other data would mislead, so it does not show.
        QCOMPARE(reader.text("slope.2.1.1", wideSetup(kSlowBackwardRows + 1)), "?");
    }

    void anAskerThatCannotBeNotifiedWaits()
    {
        const Snapshot snapshot(Run(wideSetup(kSlowBackwardRows)), {}, Pace::Update);
        QCOMPARE(LiveQuantities().text("slope.2.1.1", {snapshot}, {}).value_or(""), "3");
    }
};

QTEST_GUILESS_MAIN(QuantitiesTest)
#include "quantitiestest.moc"
