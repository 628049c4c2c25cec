#include "tests/support/classroom.h"

#include "core/data/random.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"

#include <ranges>

namespace plab::testing {

namespace {

// On the first page the sum is 0.625, the guess 1 and the error −1, which gives the weights −0.25,
// −0.125 and −1.
constexpr char kClassHomework[] = R"(
format = 2
title = "Homework 3"

[[page]]
id = "update"
title = "One update"
text = "The perceptron has the rate 0.5."
panels = ["network", "weights"]
data = {inputs = [[1, 2], [0, 1]], targets = [[0], [1]]}
layer = [{activation = "step", weights = [[0.25, 0.375, 0]]}]
training = {rule = "perceptron", rate = 0.5}
task = {kind = "calculation", prompt = "Work the update for the first row.", points = 3}

[[page]]
id = "sum"
title = "A sigmoid neuron"
panels = ["weights", "truth-table"]
hide_until_answered = ["outputs"]
data = {inputs = [[2, -1]], targets = [[1]]}
layer = [{activation = "sigmoid", weights = [[0.5, 2, 1]]}]
[page.task]
kind = "number"
prompt = "What is its output?"
personal = true
blank = [{label = "$y$", quantity = "output.1.1"}]

[[page]]
id = "line"
title = "Its line"
panels = ["input-plane", "weights"]
data = {inputs = [[0, 0], [0, 1], [1, 0], [1, 1]], targets = [[0], [1], [1], [1]]}
layer = [{activation = "step", weights = [[-0.5, 1, 1]]}]
task = {kind = "draw-line"}

[[page]]
id = "gate"
title = "Build AND"
text = "This neuron is high everywhere.[ Click a weight to change it.]{.screen}"
panels = ["input-plane", "weights", "truth-table"]
data = {inputs = [[0, 0], [0, 1], [1, 0], [1, 1]], targets = [[0], [0], [0], [1]]}
layer = [{activation = "step", weights = [[0.75, 1, 1]]}]
[page.task]
kind = "classify-all"
points = 2
solution = {text = "Only the last row outweighs the bias.", weights = [[[-1.5, 1, 1]]]}

[[page]]
id = "choice"
title = "Which gate?"
[page.task]
kind = "choice"
prompt = "Which gate needs a hidden layer?"
option = [{text = "OR", why = "One line cuts off the corner (0, 0)."},
          {text = "XOR", correct = true, why = "No line parts its two diagonals."},
          {text = "NAND"}]

[[page]]
id = "essay"
title = "In your own words"
[page.task]
kind = "written"
prompt = "Why can one perceptron not learn XOR?"
points = 2
solution = {text = "Its boundary is one straight line, and XOR is not linearly separable."}
)";

} // namespace

Workbook classHomework()
{
    return parseWorkbook(kClassHomework, "homework.plab");
}

Workbook perfectHandIn(const Lesson &key, const QString &name, const QString &essay)
{
    Workbook handIn = withStudent(forStudents(key), name);
    for (auto [own, page, work] : std::views::zip(key.pages, handIn.lesson.pages, handIn.work)) {
        work = withSolutions(personalised(own, name), {});
        for (auto &[task, answer] : work.answers) {
            answer = {answer.choices, answer.entries, answer.marks};
            if (page.tasks[task].as<WrittenTask>())
                answer.entries = {essay};
        }
        work = withTicks(page, work);
    }
    return handIn;
}

Workbook typicalHandIn(const Lesson &key, const QString &name, int number)
{
    static const QStringList beginnings{
        "A perceptron draws one straight line.", "Its boundary is always a line.",
        "It has too few weights.", "The four points lie crosswise.", "It never stops updating."};
    static const QStringList ends{
        "No line has both crosses on one side and both dots on the other.",
        "So XOR is not linearly separable.", "With a smaller rate it would get there.",
        "A hidden layer could bend the boundary."};
    std::uint64_t bits = number;
    const auto roll = [&bits](qsizetype sides) { return int((bits = mixBits(bits + 1)) % sides); };
    Workbook handIn =
        perfectHandIn(key, name,
                      QString("%1 %2 I tried %3 epochs.")
                          .arg(beginnings[roll(beginnings.size())], ends[roll(ends.size())])
                          .arg(10 + number));
    const auto answerOn = [&handIn](ClassPage page) -> Answer & {
        return handIn.work[page].answers[0];
    };
    if (const int slip = roll(6); slip < 2)
        answerOn(UpdatePage).entries = {"0.625", "1", "1", "0.75", "0.875", "1"};
    else if (slip == 2)
        answerOn(UpdatePage).entries = {"0.375", "1", "-1", "-0.75", "-0.625", "-2"};
    if (roll(4) == 0)
        answerOn(SumPage).entries = {"0.5"};
    if (roll(3) == 0)
        answerOn(LinePage).marks = {-0.5, 0, 0, -0.5};
    if (roll(5) == 0) {
        Setup setup = key.pages[GatePage].variants[0].setup;
        setup.network.weights()[0] = -0.5;
        handIn.work[GatePage] = {};
        handIn.work[GatePage].setRun(Run(setup));
    }
    if (roll(4) == 0)
        answerOn(ChoicePage).choices = {roll(3) == 0 ? 0 : 2};
    if (roll(12) == 0)
        handIn.work[EssayPage] = {};
    return handIn;
}

QString madeUpName(int number)
{
    return QString("Student %1").arg(number + 1, 3, 10, QChar(u'0'));
}

QByteArray moodleClassZip(const Lesson &key, int students)
{
    std::vector<ZipEntry> entries;
    entries.reserve(students);
    for (int number = 0; number < students; ++number) {
        const QString name = madeUpName(number);
        entries.push_back(
            {QString("%1_%2_assignsubmission_file/work.plab").arg(name).arg(101 + number),
             workbookText(typicalHandIn(key, name, number))});
    }
    return zipOf(entries, {});
}

QByteArray moodleWorksheet(const QStringList &names)
{
    QString text =
        "\ufeffIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\","
        "\"Grade can be changed\",\"Feedback comments\"\n";
    for (const auto &[index, name] : std::views::enumerate(names))
        text +=
            QString("\"Participant %1\",\"%2\",s%1@example.org,\"Submitted for grading\",,100.00,"
                    "Yes,\n")
                .arg(101 + index)
                .arg(name);
    return text.toUtf8();
}

} // namespace plab::testing
