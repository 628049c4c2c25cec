#pragma once

// What goes back to the course site: grades in its gradebook, and the names of feedback files.

#include "lessons/files/marks/marksheet.h"

namespace plab {

struct FilledGradebook
{
    QByteArray bytes;
    int graded = 0;
    QStringList remarks; // a sentence for each reason why some students got no grade
};

// The sheet needs a gradebook, and the column is a whole heading of it. Throws Error if the
// gradebook has none of the students who handed in.
FilledGradebook filledGradebook(const MarkSheet &sheet, const QString &column);

struct FeedbackPlan
{
    struct File
    {
        int row = 0;
        QString name; // in the zip
    };
    std::vector<File> files;
    QStringList remarks;
};

// Throws Error if nobody would get any.
FeedbackPlan feedbackPlan(const MarkSheet &sheet);

} // namespace plab
