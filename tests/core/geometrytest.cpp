#include "core/geometry/projection.h"
#include "core/geometry/regions.h"
#include "core/geometry/separability.h"
#include "tests/support/checks.h"
#include "tests/support/setups.h"

#include <glpk.h>

using namespace plab;
using namespace plab::testing;

namespace {

const Box kBox{{-2, 2}, {-2, 2}};

Samples bits(int function, double scale = 1, double offset = 0)
{
    Samples samples{Matrix(4, 2), Matrix(4, 1)};
    for (int row = 0; row < 4; ++row) {
        samples.inputs(row, 0) = offset + scale * (row >> 1);
        samples.inputs(row, 1) = row % 2;
        samples.targets(row, 0) = function >> row & 1;
    }
    return samples;
}

} // namespace

class GeometryTest : public QObject
{
    Q_OBJECT

private slots:
    void fourteenOfSixteenAreSeparable_data()
    {
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("offset");
        QTest::newRow("bits") << 1.0 << 0.0;
        QTest::newRow("huge") << 1e12 << 0.0;
        QTest::newRow("tiny and far") << 1e-6 << 1000.0;
    }

    void fourteenOfSixteenAreSeparable()
    {
        QFETCH(double, scale);
        QFETCH(double, offset);
        for (int function = 0; function < 16; ++function) {
            const Samples samples = bits(function, scale, offset);
            const Separability result = separability(samples);
            if (function == 0b0110 || function == 0b1001) {
                QCOMPARE(result.answer, Separability::Answer::Inseparable);
                QCOMPARE(result.blockingRows, (std::vector{0, 1, 2, 3}));
                continue;
            }
            QCOMPARE(result.answer, Separability::Answer::Separable);
            const Line line{result.weights[0], result.weights[1], result.weights[2]};
            for (int row = 0; row < 4; ++row)
                QCOMPARE(line.sumAt({samples.inputs(row, 0), samples.inputs(row, 1)}) > 0,
                         samples.targets(row, 0) == 1);
        }
    }

    // For AND on ±1, the best neuron is (−1, 1, 1)/√3.
    void theMistakeBoundOfAnd()
    {
        const Samples samples{Matrix::fromRows({{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}),
                              Matrix::fromRows({{-1}, {-1}, {-1}, {1}})};
        VERIFY_NEAR(mistakeBound(samples).value_or(MistakeBound()).mistakes(), 9.0, 1e-3);
        QVERIFY(!mistakeBound(bits(0b0110)));
    }

    void linesAreClipped()
    {
        const Stroke stroke = clip(Line{-1, 1, 0}, kBox).value_or(Stroke());
        QVERIFY(stroke.from == (Point{1, -2}) && stroke.to == (Point{1, 2}));
        QVERIFY(clip(Line{0, 1e308, 1e308}, kBox));
        QVERIFY(!clip(Line{5, 1, 0}, kBox));
        QVERIFY(!clip(Line{1, 0, 0}, kBox));
        QVERIFY(!clip(Line{1e308, 1e-308, 0}, kBox));
        QVERIFY((Line{1, 2, 3}.coincidesWith({-2, -4, -6})));
    }

    void theFieldRunsFromTheTopLeft()
    {
        const Setup setup = makeSetup({{0, 0}}, {{0}}, Activation::Linear, {{{0, 10, 1}}});
        const Matrix field = outputField(setup.network, {kBox}, {kBox, 2, 2});
        QCOMPARE(field.toRows(), (Rows{{-9}, {11}, {-11}, {9}}));
    }

    void aContourFollowsItsLevel()
    {
        const Grid grid{kBox, 40, 40};
        std::vector<double> radii;
        for (const Point point : grid.points())
            radii.push_back(std::hypot(point.x, point.y));
        double length = 0;
        for (const Stroke &stroke : contour(grid, radii, 1))
            length += std::hypot(stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y);
        VERIFY_NEAR(length, 2 * M_PI, 0.02);
    }

    void twoLinesMakeThreeRegions()
    {
        const Setup setup = makeSetup({{0, 0}}, {{1}}, Activation::Sign,
                                      {{{-0.5, 1, -1}, {0.5, 1, -1}}, {{0.5, 1, -1}}});
        const Regions regions =
            exactRegions(setup.network, {kBox}, Coding::PlusMinus).value_or(Regions());
        QCOMPARE(regions.outputs.toRows(), (Rows{{1}, {-1}, {1}}));
        QCOMPARE(regions.boundary.size(), 2U);
    }

    void aProgramsOwnUseOfGlpkIsLeftAlone()
    {
        separability(bits(8));
        QCOMPARE(glp_init_env(), 0); // so no environment was left behind

        glp_prob *own = glp_create_prob();
        std::size_t before = 0;
        std::size_t after = 0;
        glp_mem_usage(nullptr, nullptr, &before, nullptr);
        QCOMPARE(separability(bits(8)).answer, Separability::Answer::Separable);
        glp_mem_usage(nullptr, nullptr, &after, nullptr);
        QCOMPARE(after, before);
        QCOMPARE(glp_term_out(GLP_ON), GLP_ON);
        glp_delete_prob(own);
        glp_free_env();
    }

    void aFlatCloudIsProjectedUnchanged()
    {
        const Rows flat{{2, 0}, {-2, 0}, {0, 1}, {0, -1}};
        const Matrix seen =
            principalPlane(Matrix::fromRows({{5, 0, -2}, {5, 0, 2}, {5, 1, 0}, {5, -1, 0}}),
                           Matrix::fromRows(flat));
        for (int row = 0; row < 4; ++row)
            VERIFY_NEAR(std::hypot(seen(row, 0) - flat[row][0], seen(row, 1) - flat[row][1]), 0.0,
                        1e-9);
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometrytest.moc"
