#pragma once

// Lets a page use the network of an earlier one, so that its author enters the weights once.

#include "lessons/content/lesson.h"

#include <span>

namespace plab {

// On every tab.
bool haveSameSetups(const Page &a, const Page &b);
// The setup on the first tab of the page with this id. Null if that has no network, or is a
// sandbox.
const Setup *sharedSetup(std::span<const Page> pages, const QString &id);
// Whether the page names one of these, and has only one network, with the same layers.
bool canShareNetwork(const Page &page, std::span<const Page> earlier);
// Passes a change of the lesson on to the pages that share a network. A weight that a page has
// changed for itself stays. A page that can no longer follow keeps the network that it has.
void passOnNetworks(const std::vector<Page> &before, std::vector<Page> &after);

} // namespace plab
