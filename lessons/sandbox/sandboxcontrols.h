#pragma once

// Puts the sandbox's forms together for a PageView.

#include "lessons/page/pageview.h"

namespace plab {

// What the buttons for the user's own table do, which only the window knows.
struct TableActions
{
    std::function<void()> open = [] {};
    std::function<void()> paste = [] {};
};

// Empty unless the page is a sandbox.
PageView::Factory sandboxControlsFor(const Page &page, const TableActions &actions = {});

// For the page on which an exercise is entered.
QWidget *exerciseControls(Experiment &experiment, QWidget *parent);

} // namespace plab
