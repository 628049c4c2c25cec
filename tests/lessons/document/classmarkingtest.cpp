// A class's marks, from the site's zip to what goes back, without a window.
#include "lessons/document/classmarking.h"
#include "lessons/explain/byhand/slip.h"
#include "lessons/files/marks/classresults.h"
#include "lessons/files/marks/returning.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"

using namespace plab;
using namespace plab::testing;

namespace {

const QString kEssay = "One line cannot part the two diagonals of the square.";

struct Course : Program
{
    Workbook handIn(const QString &name, const QString &essay = {}) const
    {
        return perfectHandIn(key, name, essay.isEmpty() ? name + " thinks so." : essay);
    }

    // The students' participant numbers begin at 101.
    QString zip(const QString &file,
                const std::vector<std::pair<QString, Workbook>> &students) const
    {
        std::vector<ZipEntry> entries;
        entries.reserve(students.size());
        for (const auto &[name, work] : students)
            entries.push_back(
                {QString("%1_%2_assignsubmission_file/a.plab").arg(name).arg(101 + entries.size()),
                 workbookText(work)});
        return write(file, zipOf(entries, {}));
    }

    std::unique_ptr<ClassMarking> open(const QString &file = "key.plab") const
    {
        return std::make_unique<ClassMarking>(key, path(file), Waiter());
    }

    Lesson key = classHomework().lesson;
};

QString notes(const ClassMarking &marking, int row)
{
    return marking.sheet().notesOn(marking.sheet().rows()[row], true).join(u' ');
}

} // namespace

class ClassMarkingTest : public QObject
{
    Q_OBJECT

private slots:
    void theSiteSaysWhoseAHandInIs()
    {
        const Course course;
        const auto marking = course.open();
        marking->addHandIns(
            {course.zip("all.zip", {{"Ada Lovelace", course.handIn("lovelace, ada")},
                                    {"Bob Ray", course.handIn("Bobby")}})},
            {});
        marking->setGradebook(
            course.write("g.csv", moodleWorksheet({"Ada Lovelace", "Bob Ray", "Cy"})));
        const std::vector<MarkSheet::Row> &rows = marking->sheet().rows();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(notes(*marking, 0), "");
        QCOMPARE(rows[1].name, "Bob Ray");
        QCOMPARE(notes(*marking, 1), "The typed name, “Bobby”, is not the site’s.");
        // His personal numbers are still those of "Bobby".
        QCOMPARE(rows[1].total(), 8);
        QVERIFY(rows[2].standing == Standing::Missing);

        marking->setMark(0, EssayPage, 1.5, {});
        const FilledGradebook filled = filledGradebook(marking->sheet(), "Grade");
        QCOMPARE(filled.graded, 1);
        VERIFY_CONTAINS(filled.bytes, "s101@example.org,\"Submitted for grading\",95,100.00");
        VERIFY_CONTAINS(filled.bytes, "s102@example.org,\"Submitted for grading\",,100.00");
        VERIFY_CONTAINS(filled.remarks.join(u' '), "still to be marked: “Bob Ray”");
        VERIFY_CONTAINS(filled.remarks.join(u' '), "nothing was handed in: “Cy”");
        marking->setGradebook(course.write("filled.csv", filled.bytes));
        VERIFY_CONTAINS(filledGradebook(marking->sheet(), "Grade").remarks.join(u' '),
                        "which is replaced, for: “Ada Lovelace”.");
        VERIFY_CONTAINS(
            marking->sheet().csv(DecimalMark::Point, MarkSheet::FileNames::Relative),
            "\nAda Lovelace_101_assignsubmission_file/a.plab,Ada Lovelace,9.5,10,,3,1,1,"
            "2,1,1.5\n");
    }

    void marksSurviveLateWorkAndACorrectedKey()
    {
        Course course;
        auto marking = course.open();
        marking->addHandIns({course.zip("first.zip", {{"Ada", course.handIn("Ada")},
                                                      {"Bob", course.handIn("Bob")}})},
                            {});
        marking->setMark(0, EssayPage, 2, "Good.");
        marking->setMark(1, EssayPage, 1, "Why?");
        marking->setMark(0, LinePage, 0.5, {});
        // They are on disk while the marking is still open, as after a crash.
        QTRY_COMPARE(loadMarkingRecord(course.path("key.marks.toml")).marks.size(), 3);
        VERIFY_CONTAINS(errorOf([&] { course.open(); }), "Another window is marking");

        marking.reset();
        marking = course.open();
        marking->addHandIns({course.zip("second.zip", {{"Ada", course.handIn("Ada")},
                                                       {"Bob", course.handIn("Bob", kEssay)},
                                                       {"Cy", course.handIn("Cy")}})},
                            {});
        const auto counted = [&](const QString &name) {
            return *std::ranges::find_if(marking->sheet().rows(), [&](const MarkSheet::Row &row) {
                return row.name == name && row.standing == Standing::Counts;
            });
        };
        QCOMPARE(counted("Ada").total(), 9.5);
        QCOMPARE(resultsOf(marking->sheet()).handIns, 3);
        // Ada's file is the same in both zips, and Bob's first one is set aside.
        QCOMPARE(marking->sheet().rows().size(), 4);
        VERIFY_CONTAINS(marking->sheet().csv(DecimalMark::Point, MarkSheet::FileNames::Relative),
                        ",Bob,,10,“a.plab” is set aside");
        QCOMPARE(counted("Bob").unmarked(), 1);
        QCOMPARE(counted("Bob").finalMarks[EssayPage].outdated->comment, "Why?");

        // The essay now has twice the points, and the right option is another.
        course.key.pages[EssayPage].tasks[0].points = 4;
        std::swap(course.key.pages[ChoicePage].tasks[0].options()[0].correct,
                  course.key.pages[ChoicePage].tasks[0].options()[1].correct);
        marking->markAgain(course.key, {});
        QCOMPARE(counted("Ada").total(), 3 + 1 + 0.5 + 2 + 0 + 4);
        QCOMPARE(counted("Ada").finalMarks[EssayPage].comment, "Good.");

        // The same holds if the corrected key has another name.
        marking.reset();
        marking = course.open("corrected.plab");
        marking->addHandIns({course.path("second.zip")}, {});
        QCOMPARE(marking->earlierMarksFile(), course.path("key.marks.toml"));
        marking->takeOver(marking->earlierMarksFile());
        QCOMPARE(counted("Ada").total(), 10.5);
    }

    // The digest is the first eight bytes of the SHA-256 of "Ada thinks so.".
    void aMarksFileOfThisFormatAlwaysOpens()
    {
        const Course course;
        course.zip("all.zip", {{"Ada", course.handIn("Ada")}});
        course.write("key.marks.toml", R"(format = 2
hand_ins = ["all.zip"]
[[mark]]
account = "moodle:101"
student = "Ada"
task = "essay.a"
answer = "dc95fc69d2cccac6"
points = 1.5
out_of = 2)");
        QCOMPARE(course.open()->sheet().rows().at(0).total(), 9.5);
    }

    void aBrokenMarksFileIsNotWrittenOver()
    {
        const Course course;
        const QString file = course.write("key.marks.toml", "format = 2\n[[mark]\n");
        VERIFY_CONTAINS(errorOf([&] { course.open(); }), "key.marks.toml, line 2");
        QCOMPARE(contentsOf(file), "format = 2\n[[mark]\n");
    }

    void theTeacherChoosesAmongOneStudentsFiles()
    {
        const Course course;
        Workbook draft = course.handIn("Ada");
        draft.work[UpdatePage] = {};
        const auto marking = course.open();
        marking->addHandIns(
            {course.write("all.zip",
                          zipOf({{"ada_4_70_draft.plab", workbookText(draft)},
                                 {"ada_4_71_final.plab", workbookText(course.handIn("Ada"))},
                                 {"ada_4_72_notes.txt", "See the second file."}},
                                {}))},
            {});
        VERIFY_CONTAINS(errorOf([&] { feedbackPlan(marking->sheet()); }), "choose which");
        marking->choose(1);
        QCOMPARE(resultsOf(marking->sheet()).average, 8);
        const FeedbackPlan plan = feedbackPlan(marking->sheet());
        QCOMPARE(plan.files.size(), 1);
        QCOMPARE(plan.files[0].name, "ada_4_71_feedback.pdf");
        marking->addHandIns({course.write("mail.plab", workbookText(course.handIn("Bob")))}, {});
        VERIFY_CONTAINS(feedbackPlan(marking->sheet()).remarks.join(u' '),
                        "send it yourself: “Bob”");
    }

    void copiedAnswersAreNoted()
    {
        Course course;
        course.key.pages[UpdatePage].tasks[0].personal = true;
        const Workbook ada = course.handIn("Ada", kEssay);
        Workbook bob = course.handIn("Bob", " " + kEssay.toUpper());
        bob.work[UpdatePage] = ada.work[UpdatePage];
        const auto marking = course.open();
        marking->addHandIns(
            {course.zip("all.zip", {{"Ada", ada}, {"Bob", bob}, {"Cy", course.handIn("Cy")}})}, {});
        QCOMPARE(notes(*marking, 0),
                 "6. In your own words: the answer is identical to that of “Bob”.");
        QCOMPARE(notes(*marking, 1),
                 "1. One update: the answer fits the personal numbers of “Ada”. "
                 "6. In your own words: the answer is identical to that of “Ada”.");
        QCOMPARE(notes(*marking, 2), "");
    }

    void theResultsSayWhatToTeachAgain()
    {
        const Course course;
        std::vector<std::pair<QString, Workbook>> students;
        for (const char *name : {"Ada", "Bob", "Cy", "Di"})
            students.emplace_back(name, course.handIn(name));
        for (const int wrong : {0, 1}) {
            // The error has the wrong sign, and the three weights follow from it: 5 steps of 6.
            students[wrong].second.work[UpdatePage].answers[0].entries = {"0.625", "1",     "1",
                                                                          "0.75",  "0.875", "1"};
            students[wrong].second.work[ChoicePage].answers[0].choices = {2};
        }
        students[2].second.work[ChoicePage] = {};
        const auto marking = course.open();
        marking->addHandIns({course.zip("all.zip", students)}, {});
        const ClassResults results = resultsOf(marking->sheet());
        QCOMPARE(results.average, (6.5 + 6.5 + 7 + 8) / 4);
        QCOMPARE(*results.tasks[UpdatePage].success, 11.0 / 12);
        QCOMPARE(results.tasks[UpdatePage].slips.at(0).what, rowOf(Slip::Sign).title);
        QCOMPARE(results.tasks[UpdatePage].slips.at(0).students, 2);
        const TaskResults &choice = results.tasks[ChoicePage];
        QCOMPARE(choice.success, 0.25);
        QCOMPARE(choice.unanswered, 1);
        QCOMPARE(choice.wrongAnswers.size(), 1);
        QCOMPARE(choice.wrongAnswers[0].what, "NAND");
        QCOMPARE(results.tasks[EssayPage].unmarked, 4);
    }

    void feedbackStaysInItsPlace()
    {
        const Course course;
        const auto marking = course.open();
        marking->addHandIns(
            {course.write("all.zip",
                          zipOf({{"../../x.plab", workbookText(course.handIn("../../etc/x"))},
                                 {"/b.plab", workbookText(course.handIn("NUL"))},
                                 {"c.plab", workbookText(course.handIn("ada"))},
                                 {"d.plab", workbookText(course.handIn("Ada"))}},
                                {}))},
            {});
        QStringList names;
        for (const FeedbackPlan::File &file : feedbackPlan(marking->sheet()).files)
            names << file.name;
        QCOMPARE(names, (QStringList{"----etc-x.pdf", "-NUL.pdf", "ada.pdf", "Ada (2).pdf"}));
    }

    void cancellingChangesNothing()
    {
        const Course course;
        const auto marking = course.open();
        const Waiter giveUp = [](const QFuture<void> &, bool canCancel) {
            if (canCancel)
                throw Cancelled();
        };
        const QString zip = course.write("all.zip", moodleClassZip(course.key, 3));
        QCOMPARE(errorOf([&] { marking->addHandIns({zip}, giveUp); }), "Cancelled.");
        QVERIFY(marking->record().handIns.empty() && marking->sheet().rows().empty());
    }
};

QTEST_MAIN(ClassMarkingTest)
#include "classmarkingtest.moc"
