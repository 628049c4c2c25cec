#pragma once

// The one rule for what a student may change on a page. The window, a task's check and marking
// all ask it.

#include "core/learning/setup.h"

namespace plab {

struct Page;

// The part of a setup that was changed without permission.
enum class ForbiddenChange { Data, Shape, Weight };

struct Permissions
{
    bool inputs = true; // also the number of rows, the test rows and the features
    bool targets = true;
    bool shape = true;
    bool hiddenNeurons = true; // the first layer's size, even where the shape is fixed
    bool weights = true;
    std::vector<WeightId> lockedWeights;

    bool allows(WeightId id) const;
    std::optional<ForbiddenChange> forbiddenChange(const Setup &before, const Setup &after) const;
    // The same for a whole run, in which training may move a weight that the student may not.
    std::optional<ForbiddenChange> forbiddenChangeInRun(const Setup &given, const Setup &start,
                                                        const Setup &present) const;

    bool operator==(const Permissions &) const = default;
};

// What the task asks for, and what the page has a control for or unlocks, less what it locks.
Permissions permissionsOf(const Page &page);
// What the window accepts. Outside an assignment that is all but the author's locks, so that a
// student can explore; the task then says why it does not count.
Permissions enforcedPermissions(const Page &page);

// Whether the page shows this control, and does not lock it.
enum class Control;
bool offersControl(const Page &page, Control control);

// Whether two data sets differ in nothing but their names, and in how their rows were made.
bool haveSameRows(const Dataset &a, const Dataset &b);

} // namespace plab
