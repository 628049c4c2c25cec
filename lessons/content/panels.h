#pragma once

// Decides which panels and controls a page shows. panelkinds.h lists the panels that there are.

#include "lessons/content/work.h"

namespace plab {

bool suits(Panel panel, const Setup &setup);
// A sentence that says what the panel needs. The setup is null on a page with no data.
QString whyUnsuited(Panel panel, const Setup *setup);
PanelOptions defaultOptions(Panel panel);
QString panelTitle(const Page &page, Panel panel);

// The page's own lists, or ones that suit its setup.
std::vector<Panel> panelsOf(const Page &page, const Setup &setup, const View &view);
std::vector<Control> controlsOf(const Page &page, const Setup &setup);

// Whether these are two different inputs of the data, counted from 1.
bool areAxesOf(const std::vector<int> &axes, const Dataset &data);
// The last hidden layer with exactly two neurons.
std::optional<int> planarHiddenLayer(const Network &network);

} // namespace plab
