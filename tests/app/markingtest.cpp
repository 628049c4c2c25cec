// Setting and marking homework through the real program's commands.

#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"

#include <QDir>

using namespace plab;
using namespace plab::testing;
using namespace plab::testing::homework;

namespace {

const QByteArray kKey = kHead + kChoice + kSum + kPredict;

// A teacher's folder, with a key and its students' copy.
struct Course : Program
{
    explicit Course(const QByteArray &key = kKey)
    {
        write("key.plab", key);
        remarks = run({"assign", "key.plab", "-o", "copy.plab"}).errors;
    }

    // The copy with every answer of kKey right.
    QByteArray handIn(const QByteArray &name) const
    {
        QByteArray text = "student = '" + name + "'\n" + contentsOf(path("copy.plab"));
        text.replace("[[page]]\nid = \"sum\"",
                     "[page.work]\nchoices = [1]\n[[page]]\nid = \"sum\"");
        text.replace("[[page]]\nid = \"predict\"",
                     "[page.work]\nentries = ['0.97']\n[[page]]\nid = \"predict\"");
        return text + "[page.work]\nentries = ['-0.25', '-0.125', '-1']\n";
    }
    void python(const QString &script) const
    {
        const ProgramResult result = run({"-c", "import zipfile as z\n" + script}, PLAB_PYTHON);
        QCOMPARE(result.errors, "");
    }
    QStringList rows(const QStringList &handIns) const
    {
        return QString(run(QStringList{"grade", "key.plab"} + handIns).output)
            .trimmed()
            .split(u'\n')
            .mid(1);
    }

    QString remarks;
};

} // namespace

class MarkingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFileGetsARowWhateverItsName()
    {
        const Course course;
        QVERIFY(QDir(course.path({})).mkpath("in/__MACOSX"));
        for (const char *name : {"A. Student", "hw.plab (1)", ".hidden"})
            course.write(QString("in/") + name, course.handIn(name));
        for (const char *litter : {".DS_Store", "Thumbs.db", "._hw.plab", "__MACOSX/x"})
            course.write(QString("in/") + litter, "litter");
        course.write("in/empty.plab", "");
        course.write("zed.plab", course.handIn("Zed"));
        course.run({"worksheet", "key.plab", "-o", "in/scan.pdf"});
        course.python(
            "with z.ZipFile('in/one.zip', 'w', z.ZIP_DEFLATED) as f:\n"
            "  f.write('zed.plab', '../Zoë/hw'); f.writestr('__MACOSX/._hw', 'x')\n"
            "with z.ZipFile('in/essay.docx', 'w') as f:\n"
            "  f.writestr('[Content_Types].xml', 'x'); f.writestr('word/document.xml', 'x')");
        course.write("in/torn.zip", contentsOf(course.path("in/one.zip")).left(60));

        const QStringList rows = course.rows({"in"});
        const QStringList starts{
            "in/.hidden,.hidden,3,3,,1,1,1",
            "in/A. Student,A. Student,3,3,,1,1,1",
            "in/empty.plab,,,3,This file is empty.",
            "in/essay.docx,,,3,\"This is not a hand-in",
            "in/hw.plab (1),hw.plab (1),3,3,,1,1,1",
            "in/one.zip/../Zoë/hw,Zed,3,3,,1,1,1",
            "in/scan.pdf,,,3,\"This is not a hand-in, but a file of the kind “PDF",
            "in/torn.zip,,,3,in/torn.zip cannot be read"};
        QVERIFY2(rows.size() == starts.size(), qUtf8Printable(rows.join(u'\n')));
        for (int row = 0; row < rows.size(); ++row)
            QVERIFY2(rows[row].startsWith(starts[row]), qUtf8Printable(rows[row]));
    }

    void aZipPastTheLimitsIsRefused()
    {
        const Course course;
        course.python("with z.ZipFile('many.zip', 'w') as f:\n"
                      "  for n in range(10001): f.writestr(str(n), '')\n"
                      "with z.ZipFile('big.zip', 'w', z.ZIP_DEFLATED, compresslevel=1) as f:\n"
                      "  f.writestr('hw.plab', b' ' * (65 << 20))\n"
                      "b = open('big.zip', 'rb').read()\n"
                      "open('lies.zip', 'wb').write(b.replace((65 << 20).to_bytes(4, 'little'), "
                      "(99).to_bytes(4, 'little')))");
        const QStringList rows = course.rows({"many.zip", "big.zip", "lies.zip"});
        QCOMPARE(rows.size(), 3);
        VERIFY_CONTAINS(rows[0], "more than the limit of 10");
        VERIFY_CONTAINS(rows[1], "larger than the limit of 64 MB");
        QVERIFY2(rows[2].startsWith("lies.zip/hw.plab,,,3,lies.zip/hw.plab"),
                 qUtf8Printable(rows[2]));
    }

    void aQuestionThatIsNotTheKeysGetsANote_data()
    {
        QTest::addColumn<bool>("isInKey");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("score");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *name, bool isInKey, const QByteArray &before,
                            const QByteArray &after, int score, const QString &note) {
            QTest::newRow(name) << isInKey << before << after << score << note;
        };
        row("options reordered", true, R"({text = "OR"}, {text = "XOR", correct = true})",
            R"({text = "XOR", correct = true}, {text = "OR"})", 3,
            "choice: the question differs from the key’s in the order of the options");
        row("an option corrected", true, R"("XOR")", R"("Exclusive or")", 3, "in the options");
        row("a rate edited", true, "rate = 0.5", "rate = 1", 2,
            "predict: the question differs from the key’s in the learning rate");
        row("a weight edited", true, "[[0.5, 2, 1]]", "[[0, 0, 0]]", 2, "in the starting weights");
        row("another prompt", true, "What is y?", "What is z?", 3, "in the wording");
        row("another title", true, "'Homework'", "'Exam'", 3, "may be another assignment");
        row("hide deleted", false, "hide_until_answered = [\"outputs\"]", "", 3,
            "sum: the question differs from the key’s in what is hidden");
        row("a panel added", false, "\"truth-table\"]", "\"truth-table\", \"arithmetic\"]", 3,
            "in the panels or controls");
        row("no assignment", false, "assignment = true", "", 3, "no longer an assignment");
        row("a tolerance corrected", true, "kind = \"number\"", "kind = 'number'\ntolerance = 0.01",
            3, "");
        row("prose improved", true, "id = \"sum\"", "id = 'sum'\ntext = 'Take your time.'", 3, "");
    }

    void aQuestionThatIsNotTheKeysGetsANote()
    {
        QFETCH(bool, isInKey);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(int, score);
        QFETCH(QString, note);
        const Course course;
        course.write("ada", course.handIn("Ada"));
        QByteArray edited = contentsOf(course.path(isInKey ? "key.plab" : "ada"));
        QVERIFY(edited.contains(before));
        course.write(isInKey ? "key.plab" : "ada", edited.replace(before, after));
        const QString row = course.rows({"ada"}).value(0);
        VERIFY_CONTAINS(row, QString("ada,Ada,%1,3,").arg(score) + (note.isEmpty() ? "," : ""));
        VERIFY_CONTAINS(row, note);
    }

    void anotherAssignmentWithTheSameIdsScoresNothing()
    {
        const Course course(kHead
                            + "[[page]]\n[page.task]\nkind = 'choice'\nprompt = 'Is XOR hard?'\n"
                              "option = [{text = 'No'}, {text = 'Yes', correct = true}]");
        course.write("ada", "student = 'Ada'\n" + contentsOf(course.path("copy.plab"))
                                + "[page.work]\nchoices = [1]");
        QCOMPARE(course.rows({"ada"}).value(0), "ada,Ada,1,1,,1");
        course.write("key.plab", kHead + QByteArray(kChoice).replace("id = \"choice\"", ""));
        VERIFY_CONTAINS(course.rows({"ada"}).value(0),
                        "ada,Ada,0,1,\"page-1: the question differs");
    }

    // Its tasks check themselves, so only the lesson says that it is a copy.
    void aCopyOrHandInIsNoKey()
    {
        const Course course(kHead + kGate);
        course.write("ada", "student = 'Ada'\n" + contentsOf(course.path("copy.plab")));
        for (const char *key : {"copy.plab", "ada"}) {
            VERIFY_CONTAINS(course.run({"grade", key, "ada"}).errors, "has no answer key");
            QCOMPARE(course.run({"assign", key, "-o", "again.plab"}).exitCode, 1);
            QCOMPARE(course.run({"worksheet", key, "--answers", "-o", "key.pdf"}).exitCode, 1);
        }
    }

    void noCommandWritesOverItsInput_data()
    {
        QTest::addColumn<QString>("call");
        for (const char *call :
             {"assign key.plab -o ./key.plab", "grade key.plab in -o key.plab",
              "grade key.plab in -o in/ada.csv", "grade key.plab in/ada.csv -o in/ada.csv",
              "export in/ada.csv --panel truth-table -o in/ada.csv", "worksheet key.pdf -o key.pdf",
              "export key-1.png --page 3 --to-step 1 -o key.png"})
            QTest::newRow(call) << call;
    }

    void noCommandWritesOverItsInput()
    {
        QFETCH(QString, call);
        const Course course;
        QVERIFY(QDir(course.path({})).mkdir("in"));
        const QStringList inputs{"key.plab", "key.pdf", "key-1.png", "in/ada.csv"};
        for (const QString &name : inputs)
            course.write(name, kKey);
        VERIFY_CONTAINS(course.run(call.split(u' ')).errors, "is one of this command’s inputs");
        for (const QString &name : inputs)
            QCOMPARE(contentsOf(course.path(name)), kKey);
    }

    void marksCanBeWrittenAgainAmongTheHandIns()
    {
        const Course course(
            QByteArray(kKey).replace("kind = \"choice\"", "kind = 'choice'\npoints = 0.5"));
        course.write("ada", course.handIn("Ada"));
        QFile::remove(course.path("copy.plab"));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(course.run({"grade", "key.plab", ".", "--decimal", "comma", "-o", "marks.csv"})
                         .errors,
                     "");
            QCOMPARE(
                contentsOf(course.path("marks.csv")),
                "\xef\xbb\xbf"
                "file;student;score;out_of;note;choice;sum;predict\n./ada;Ada;2,5;2,5;;0,5;1;1\n");
        }
    }

    void assignSaysWhatGivesItselfAway()
    {
        QCOMPARE(Course(kKey + kGate + kBudget).remarks, "");
        const auto unhidden = [](QByteArray page) {
            return page.replace("hide_until_answered", "#");
        };
        VERIFY_CONTAINS(Course(kHead + kSum + unhidden(kSum).replace("\"sum\"", "'twin'")).remarks,
                        "Page 1 asks for numbers that Page 2 shows");
        const QString remarks = Course(kHead + QByteArray(kGate).replace("0.5", "-1.5")
                                       + unhidden(kSum) + unhidden(kPredict)
                                       + unhidden(kSum)
                                             .replace("\"sum\"", "'typed'")
                                             .replace("quantity = \"output.1.1\"", "answer = 0.97"))
                                    .remarks;
        for (const char *remark :
             {"Page 1 (“Build AND”) starts solved", "Page 2 shows its own answer",
              "Page 3 shows its own answer", "Page 4 shows its own answer"})
            VERIFY_CONTAINS(remarks, remark);
    }

    void personalNumbersWithATypedAnswerAreNotAssigned()
    {
        const Course course(kHead
                            + QByteArray(kSum).replace("quantity = \"output.1.1\"}]",
                                                       "answer = 1}]\npersonal = true"));
        VERIFY_CONTAINS(course.remarks, "Page 1: This task draws other numbers");
        QVERIFY(!QFile::exists(course.path("copy.plab")));
        QCOMPARE(course.run({"train", "key.plab"}).exitCode, 0);
    }

    void aCopyKeepsItsSecrets_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<bool>("isRefused");
        for (const char *call :
             {"train --page 2", "train --page 3 --epochs 1", "train --page 5",
              "export --page 2 -o x.py", "export --page 5 -o x.csv", "export --page 5 -o x.py",
              "export --page 3 --panel curve -o x.csv", "export --page 3 --steps 1 -o x.csv",
              "export --page 3 --epochs 1 -o x.svg", "export --page 3 --to-step 1 --grid -o x.svg",
              "export --page 3 --panel truth-table -o x.md"})
            QTest::newRow(call) << call << true;
        for (const char *call :
             {"train --page 4 --epochs 2", "export --page 4 -o x.py", "export --page 2 -o x.csv",
              "export --page 4 --to-step 2 --grid -o x.svg",
              "export --page 5 --panel truth-table -o x.csv"})
            QTest::newRow(call) << call << false;
    }

    void aCopyKeepsItsSecrets()
    {
        QFETCH(QString, call);
        QFETCH(bool, isRefused);
        const Course course(
            kKey + kBudget
            + QByteArray(kGate).replace("panels", "hide_weights = [[1, 1, 0]]\npanels"));
        const ProgramResult result = course.run(call.split(u' ') << "copy.plab");
        QCOMPARE(result.errors.contains("of the assignment"), isRefused);
        QCOMPARE(result.exitCode, isRefused ? 1 : 0);
        QCOMPARE(course.run(call.split(u' ') << "key.plab").errors, "");
    }

    void aSeriesFromACopyHidesWhatThePageHides()
    {
        const Course course(kHead
                            + QByteArray(kGate)
                                  .replace("0.5", "0.4321")
                                  .replace("panels", "hide_until_answered = ['weights']\npanels"));
        for (const QStringList &series :
             {QStringList{"--all"}, {"--panel", "weights", "--to-step", "2", "--grid"}}) {
            for (const char *source : {"copy.plab", "key.plab"}) {
                QCOMPARE(course.run(QStringList{"export", source, "-o", "x.pdf"} + series).errors,
                         "");
                QCOMPARE(course.pdfText("x.pdf").contains("0.432"), QString(source) == "key.plab");
            }
        }
    }
};

QTEST_GUILESS_MAIN(MarkingTest)
#include "markingtest.moc"
