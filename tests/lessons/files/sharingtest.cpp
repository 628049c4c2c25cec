#include "lessons/base/markup.h"
#include "lessons/document/authoring.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/errorof.h"
#include "tests/support/fixtures.h"

#include <QBuffer>
#include <QTest>

using namespace plab;
using namespace plab::testing;

namespace {

const QByteArray kShared = R"(id = "first"
data = {inputs = [[0, 1]], targets = [[1]]}
layer = [{activation = "step", weights = [[1, 2, 3]]}]
[[page]]
id = "second"
network_from = "first"
changed_weights = [[1, 1, 0, -7]]
data = {inputs = [[5, 5]], targets = [[0]]}
[[page]]
network_from = "second"
data = {inputs = [[6, 6]], targets = [[0]]}
)";

Rows weightsOn(const Workbook &workbook, int page)
{
    return workbook.lesson.pages[page].variants[0].setup.network.rows(0);
}

QByteArray pictureFile(QSize size, const char *format = "PNG")
{
    QImage image(size, QImage::Format_Mono);
    image.fill(1);
    image.setText("Place", "Home");
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray pictureKeys(const QByteArray &id, const QByteArray &data)
{
    return "\n[[page.picture]]\nid = '" + id + "'\ndata = '" + data.toBase64() + "'";
}

} // namespace

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void weightsAreEnteredOnce()
    {
        Workbook workbook = pageFrom(kShared);
        QCOMPARE(weightsOn(workbook, 2), (Rows{{-7, 2, 3}}));
        Page first = workbook.lesson.pages[0];
        first.variants[0].setup.network.setRows(0, {{10, 20, 30}});
        const QByteArray saved = workbookText(withPage(workbook, 0, first));
        QCOMPARE(saved.count("[[page.layer]]"), 1);
        workbook = parseWorkbook(saved, "saved");
        QCOMPARE(weightsOn(workbook, 1), (Rows{{-7, 20, 30}}));
        QCOMPARE(weightsOn(workbook, 2), (Rows{{-7, 20, 30}}));
    }

    void aPageKeepsTheNetworkThatItCanNoLongerShare()
    {
        for (const Workbook &changed :
             {withPageRemoved(pageFrom(kShared), 0), withPagesSwapped(pageFrom(kShared), 0, 1)}) {
            const Workbook reopened = parseWorkbook(workbookText(changed), "saved");
            QCOMPARE(weightsOn(reopened, 0), (Rows{{-7, 2, 3}}));
            QCOMPARE(reopened.lesson.pages[0].networkFrom, QString());
        }
    }

    void aBadLinkIsRefusedByName()
    {
        const auto refusal = [](const char *from, const char *to) {
            return errorOf([=] { pageFrom(QByteArray(kShared).replace(from, to)); });
        };
        VERIFY_CONTAINS(refusal("from = \"first\"", "from = \"second\""),
                        "No earlier page with a network has the id “second”");
        VERIFY_CONTAINS(refusal("[1, 1, 0, -7]", "[1, 2, 0, -7]"), "key page.changed_weights");
        VERIFY_CONTAINS(refusal("[[5, 5]]", "[[5]]"), "needs 2");
    }

    void aPictureStaysInTheFileButNotWithARemovedSolution()
    {
        const QByteArray small = pictureFile({30, 20});
        const Workbook workbook =
            pageFrom("text = '![A cat](picture:cat)'\ntask = {kind = 'written', solution = {text = "
                     "'![](picture:cat-2)'}}"
                     + pictureKeys("cat", small) + pictureKeys("cat-2", pictureFile({7, 7})));
        const std::vector<Picture> kept =
            parseWorkbook(workbookText(workbook), "saved").lesson.pages[0].pictures;
        QVERIFY(kept.size() == 2 && kept[0].data == small);
        QVERIFY(forStudents(workbook.lesson).lesson.pages[0].pictures
                == (std::vector<Picture>{{"cat", small}}));
    }

    void aPictureIsHeldToItsLimits()
    {
        const auto refusal = [](const QByteArray &data) {
            return errorOf([&] { pageFrom(pictureKeys("a", data)); });
        };
        QCOMPARE(refusal(pictureFile({5000, 5000})), QString());
        VERIFY_CONTAINS(refusal(pictureFile({5001, 5000})), "pixels");
        VERIFY_CONTAINS(refusal(pictureFile({1, 1}) + QByteArray(8 << 20, 0)), "8 MB");
        VERIFY_CONTAINS(refusal("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"),
                        "not a PNG or JPEG");
    }

    void anAddedPictureLosesItsNotesAndItsExcess()
    {
        const QByteArray original = pictureFile({3200, 100});
        QVERIFY(original.contains("Home"));
        const QByteArray prepared = picturePreparedFrom(original);
        QVERIFY(!prepared.contains("Home"));
        QCOMPARE(pictureSize(prepared), QSize(1600, 50));
    }

    void aFormulaPastALimitIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { pageFrom("text = '$" + QByteArray(2001, 'x') + "$'"); }),
                        "characters");
    }

    void format1KeepsItsDollarsAndItalics()
    {
        const Lesson lesson = parseWorkbook(R"(format = 1
title = 'US$ or A$'
[[page]]
title = '$x$ and \$'
text = '$x$ and \$y$'
task = {kind = 'number', blank = [{label = '*z*₁ in $ per *item*', answer = 1}]}
)",
                                            "old")
                                  .lesson;
        QCOMPARE(markup::toPlain(lesson.title), "US$ or A$");
        QCOMPARE(markup::toPlain(lesson.pages[0].title), R"($x$ and \$)");
        QCOMPARE(lesson.pages[0].text, R"(\$x\$ and \$y\$)");
        QCOMPARE(lesson.pages[0].tasks[0].blanks()[0].label, R"($z₁$ in \$ per $\textit{item}$)");
    }

    void aChangeOfNotationReachesIntoFormulas()
    {
        const Workbook workbook =
            pageFrom(R"(text = 'x: $z = b + \max_x w_1 x_1 + b_2 \text{box} \exp x$')");
        QCOMPARE(withNotation(workbook, {.input = "u", .offset = true}).lesson.pages[0].text,
                 R"(x: $z = w_0 + \max_x w_1 u_1 + b_2 \text{box} \exp u$)");
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "sharingtest.moc"
