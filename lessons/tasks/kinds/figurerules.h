#pragma once

// What all the kinds of task that are answered on a figure have in common.

#include "lessons/tasks/figurequestion.h"
#include "lessons/tasks/kinds/taskrules.h"

namespace plab {

class FigureRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    void validate(const QString &path) const final;
    Outcome check(const Work &work, const NumberFormat &format, const ResultsPtr &) const final;
    Outcome checkRecorded(const Work &work) const final;
    void solve(Work &work, const NumberFormat &, const CancelCheck &checkCancelled) const final;

protected:
    // Throws Error if the task does not fit this tab.
    virtual void requireFits(const Setup &setup) const = 0;
    virtual std::size_t markCount(const Setup &) const { return 2; }
    virtual Outcome judge(std::span<const double> marks, const Setup &setup,
                          const NumberFormat &format) const = 0;
    virtual std::vector<double> rightMarks(const Setup &setup,
                                           const CancelCheck &checkCancelled) const = 0;
};

class PlaneRules : public FigureRules
{
public:
    using FigureRules::FigureRules;

protected:
    void requireFits(const Setup &setup) const override;
    int layer(const Setup &setup) const { return layerOf(pageTask(), setup.network); }
    // Where each row lies in the plane.
    Matrix places(const Setup &setup) const;
    // About what the plane shows. Distances are measured in shares of it.
    Box extent(const Setup &setup) const;
    double tolerance() const { return task().as<FigureTask>()->tolerance.value_or(0.04); }
    // Positive on the line's high side.
    static double distance(const Line &line, Point point, const Box &extent);
    // Such as "At (1, 2) the sum is −1 + 2 × 1 + 1 × 2 = 3.".
    QString sumAt(Point point, const Line &line, const NumberFormat &format) const;
};

} // namespace plab
