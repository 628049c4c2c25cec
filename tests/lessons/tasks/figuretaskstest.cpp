#include "lessons/base/markup.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

using namespace plab;
using namespace plab::testing;

namespace {

// The hidden lines are x₁ + x₂ = 0.5 and x₁ + x₂ = 1.5. Row 2 goes to (1, 0) in the hidden plane.
const QByteArray kXor = R"(
panels = ["input-plane", "hidden-plane"]
data = {inputs = [[0, 0], [0, 1], [1, 0], [1, 1]], targets = [[0], [1], [1], [0]]}
layer = [{activation = "step", weights = [[-0.5, 1, 1], [-1.5, 1, 1]]},
         {activation = "step", weights = [[-0.5, 1, -1]]}]
)";

// Each epoch takes the error to 0.8 of itself, so the loss is 2 · 0.64ⁿ.
const QByteArray kFalling = R"(
panels = ["curve"]
data = {inputs = [[1]], targets = [[2]]}
layer = [{activation = "linear", weights = [[0, 0]]}]
training = {rule = "backprop", rate = 0.1}
task.kind = "sketch-curve"
)";

// It is "right", or else the feedback.
QString verdictOn(const QByteArray &keys, const std::vector<double> &marks)
{
    const Page page = pageFrom(keys).lesson.pages[0];
    const Outcome outcome =
        checkTask({page}, {.answers = {{0, {.marks = marks, .submitted = true}}}});
    return outcome.status == Outcome::Status::Solved ? "right" : markup::toPlain(outcome.feedback);
}

} // namespace

class FigureTasksTest : public QObject
{
    Q_OBJECT

private slots:
    void aPointIsPlaced()
    {
        const QByteArray row = kXor + "task = {kind = 'place-point', hidden_plane = true, row = 2}";
        QCOMPARE(verdictOn(row, {1.05, 0}), "right");
        VERIFY_CONTAINS(verdictOn(row, {0, 1}), "changed places");
        VERIFY_CONTAINS(verdictOn(row, {1, 1}), "first coordinate is right");

        const QByteArray between = kXor + "task = {kind = 'place-point', sides = [1, -1]}";
        QCOMPARE(verdictOn(between, {1.2, -0.2}), "right");
        VERIFY_CONTAINS(verdictOn(between, {1, 1}).remove(u' '), "−1.5+1×1+1×1=0.5");
    }

    void aLineAndItsSideAreJudgedInEitherPlane()
    {
        const QByteArray second = kXor + "task = {kind = 'draw-line', neuron = 2}";
        QCOMPARE(verdictOn(second, {1, 0.5, 0, 1.5}), "right");
        VERIFY_CONTAINS(verdictOn(second, {0.5, 0, 0, 0.5}), "must be zero at both");
        QVERIFY(verdictOn(second, {1, 0.5, 1, 0.5}) != "right");

        const QByteArray output = kXor + "task = {kind = 'shade-side', hidden_plane = true}";
        QCOMPARE(verdictOn(output, {1, 0}), "right");
        QVERIFY(verdictOn(output, {1, 1}) != "right");
    }

    void aSketchIsJudgedByItsHeights()
    {
        const QByteArray page = "epochs = 4" + kFalling;
        QCOMPARE(verdictOn(page, {2, 1.3, 0.8, 0.5, 0.3}), "right");
        VERIFY_CONTAINS(verdictOn("epochs = 30" + kFalling, std::vector(11, 0.1)),
                        "Around epoch 0");
        VERIFY_CONTAINS(verdictOn(page, {2, 2, 2, 2, 2}), "Around epoch 4, the curve is lower");
    }

    void aStudentsCopyHoldsNoGoal()
    {
        const Lesson key = pageFrom(kXor + "task = {kind = 'place-point', at = [0.25, 1]}").lesson;
        QVERIFY(forStudents(key).lesson.pages[0].tasks[0].as<PlacePointTask>()->at.empty());
    }

    void aTaskThatDoesNotFitIsRefused()
    {
        for (const auto &[keys, cause] :
             {std::pair(kXor + "task.kind = 'place-point'", "Say in one way"),
              {kXor + "task = {kind = 'place-point', row = 5}", "no row 5"},
              {kXor + "task = {kind = 'place-point', sides = [-1, 1]}", "No point of the plane"},
              {kXor + "task = {kind = 'draw-line', neuron = 3}", "no line in the plane"},
              {kXor + "task.kind = 'sketch-curve'", "which the page must show"},
              {"epochs = 1" + kFalling, "at which the page pauses"}}) {
            const QByteArray page = keys;
            VERIFY_CONTAINS(errorOf([&page] { pageFrom(page); }), cause);
        }
    }
};

QTEST_GUILESS_MAIN(FigureTasksTest)
#include "figuretaskstest.moc"
