// The course sites' file names and gradebooks.
#include "lessons/files/marks/gradebook.h"
#include "tests/support/checks.h"
#include "tests/support/classroom.h"
#include "tests/support/errorof.h"

using namespace plab;
using namespace plab::testing;

namespace {

const QByteArray kCanvas =
    "Student,ID,SIS User ID,Section,Quiz 1 (320),Homework 3 (321),Current Score\r\n"
    "    Points Possible,,,,5.00,20.00,(read only)\r\n"
    "\"Lovelace, Ada\",456,007,A,4.50,,90\r\n"
    "\"Ng, Zoë\",457,008,\"A, late\",EX,EX,\r\n"
    "\"O\"\"Neil, =Bob\",458,009,A,1,3.00,20\r\n";

} // namespace

class GradebookTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileNameTellsTheAccount_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected"); // the key, the name and the feedback's prefix
        const auto row = [](const char *path, const char *expected) {
            QTest::newRow(path) << QString(path) << QString(expected);
        };
        row("Ada L_123_assignsubmission_file_x.plab",
            "moodle:123|Ada L|Ada L_123_assignsubmission_file_");
        row("Ada L_123_assignsubmission_file_/x.plab",
            "moodle:123|Ada L|Ada L_123_assignsubmission_file_/");
        row("Ada L_123_assignsubmission_file/x.plab",
            "moodle:123|Ada L|Ada L_123_assignsubmission_file/");
        row("van_2_Dijk_9_assignsubmission_file/x.plab",
            "moodle:9|van_2_Dijk|van_2_Dijk_9_assignsubmission_file/");
        row("Participant_7_assignsubmission_file_x.plab",
            "moodle:7||Participant_7_assignsubmission_file_");
        row("lovelaceada_456_7890_x.plab", "canvas:456|lovelaceada|lovelaceada_456_7890_");
        row("ngzoë_LATE_457_7891_x-1.plab", "canvas:457|ngzoë|ngzoë_LATE_457_7891_");
        row("anon_k3J9x_7892_x.plab", "canvas:k3J9x||anon_k3J9x_7892_");
        // What a student calls their own file cannot make it somebody else's.
        row("Bob_5_assignsubmission_file_Ada_123_assignsubmission_file_x.plab",
            "moodle:5|Bob|Bob_5_assignsubmission_file_");
        row("Bob_5_assignsubmission_file/lovelaceada_456_7890_x.plab",
            "moodle:5|Bob|Bob_5_assignsubmission_file/");
        row("bob_458_7893_Ada_123_assignsubmission_file_x.plab", "canvas:458|bob|bob_458_7893_");
        row("..\\..\\Ada_1_assignsubmission_file_x.plab",
            "moodle:1|..\\..\\Ada|----Ada_1_assignsubmission_file_");
        row("Ada-Lovelace-Homework-3.plab", "");
    }

    void aFileNameTellsTheAccount()
    {
        QFETCH(const QString, path);
        const std::optional<Account> found = accountIn(path);
        QTEST(found ? QStringList({found->key(), found->name, found->prefix}).join(u'|') : "",
              "expected");
    }

    void spellingsOfOneNameAgree()
    {
        QVERIFY(isSameName("zoe  NG", "Ng, Zoë"));
        QVERIFY(isSameName("Ada Lovelace", "lovelaceada"));
        QVERIFY(isSameName("Sean O’Neil", "O'Neil, Sean"));
        QVERIFY(!isSameName("Ada", "Lovelace, Ada"));
    }

    void moodleTakesScaledGradesAndNothingElseChanges()
    {
        const QByteArray given = moodleWorksheet({"Ada", "Bob", "Cy"});
        const Gradebook gradebook(given, "grades.csv");
        QCOMPARE(gradebook.gradeColumns(), QStringList("Grade"));
        QByteArray expected = given;
        // 2 of 3 is 66.67 of 100.
        expected.replace("s101@example.org,\"Submitted for grading\",,",
                         "s101@example.org,\"Submitted for grading\",66.67,");
        expected.replace("s103@example.org,\"Submitted for grading\",,",
                         "s103@example.org,\"Submitted for grading\",0,");
        QCOMPARE(gradebook.filled("Grade", {{0, 2}, {2, 0}}, 3), expected);
    }

    void moodleInAnotherLanguageKeepsItsCommas()
    {
        const QByteArray head =
            "ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,Kommentar\n";
        const Gradebook gradebook(head + "Teilnehmer/in7,Ada,Abgegeben,,\"10,00\",\"gut,\nsehr\"\n",
                                  "Bewertungen.csv");
        QCOMPARE(gradebook.students().at(0).id, "7");
        QCOMPARE(gradebook.usualColumn("Homework", {}), "Bewertung");
        QCOMPARE(gradebook.filled("Bewertung", {{0, 3}}, 4),
                 head + "Teilnehmer/in7,Ada,Abgegeben,\"7,5\",\"10,00\",\"gut,\nsehr\"\n");
    }

    void canvasHasAColumnForEachAssignment()
    {
        const Gradebook gradebook(kCanvas, "grades.csv");
        QCOMPARE(gradebook.students().size(), 3);
        QCOMPARE(gradebook.usualColumn("homework 3", {}), "Homework 3 (321)");
        QCOMPARE(gradebook.usualColumn("Week 3", {}), "");
        QCOMPARE(gradebook.usualColumn("Homework 3", "Quiz 1 (320)"), "Quiz 1 (320)");
        QCOMPARE(gradebook.columnCalled("Quiz 1"), "Quiz 1 (320)");
        VERIFY_CONTAINS(errorOf([&] { gradebook.columnCalled("Current Score"); }),
                        "It has “Quiz 1 (320)”, “Homework 3 (321)”");
        QCOMPARE(gradebook.gradeOf(1, "Homework 3 (321)"), "EX");
        QCOMPARE(gradebook.filled("Homework 3 (321)", {{0, 7.5}, {2, 10}}, 10),
                 QByteArray(kCanvas).replace("4.50,,90", "4.50,15,90").replace("1,3.00", "1,20"));
    }

    void aSpreadsheetsCopyGivesTheSameGrades()
    {
        const QString text = "Student\tID\tSection\tWork (1)\n Points Possible\t\t\t8\nAda\t4\tA";
        const auto utf16 = [](const QString &each) {
            return QByteArray(QStringEncoder(QStringConverter::Utf16LE)(u'\ufeff' + each));
        };
        QCOMPARE(Gradebook(utf16(text), "a.csv").filled("Work (1)", {{0, 1}}, 2),
                 utf16(text + "\t4"));
    }

    void anotherFileIsRefusedWithTheReason()
    {
        VERIFY_CONTAINS(errorOf([] { Gradebook("x,y\n1,2\n", "a.csv"); }), "a.csv is neither");
        VERIFY_CONTAINS(
            errorOf([] { Gradebook("Term 1,,,,,\n" + moodleWorksheet({"A", "B", "C"}), {}); }),
            "lines above its headings");
        VERIFY_CONTAINS(errorOf([] { Gradebook({}, "a.csv"); }), "a.csv is neither");
        VERIFY_CONTAINS(errorOf([] { Gradebook("Student,ID\nZo\xeb,1\n", "a.csv"); }), "UTF-8");
    }
};

QTEST_GUILESS_MAIN(GradebookTest)
#include "gradebooktest.moc"
