#pragma once

namespace plab {

class MainWindow;

// macOS hands over a double-clicked file as an event to the application, not as an argument.
void forwardFileOpenEvents(MainWindow &window);

} // namespace plab
