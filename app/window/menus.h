#pragma once

namespace plab {

class MainWindow;

void createMenus(MainWindow &window);

} // namespace plab
