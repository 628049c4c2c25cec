#include "lessons/files/marks/gradebook.h"
#include "tests/fuzz/fuzzer.h"

void plab::fuzzing::read(const QByteArray &bytes)
{
    const Gradebook gradebook(bytes, "grades.csv");
    std::map<int, double> scores;
    for (int student = 0; student < std::ssize(gradebook.students()); ++student)
        scores[student] = student % 3;
    for (const QString &column : gradebook.gradeColumns()) {
        require(gradebook.filled(column, {}, 2) == bytes, "with no grade, nothing changes");
        gradebook.filled(column, scores, 2);
    }
}
