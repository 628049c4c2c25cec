#pragma once

// Builds the menu bar, and connects each entry to its command.

namespace plab {

class FileCommands;
class MainWindow;
class SandboxCommands;
class TeachCommands;

// Replaces the menus that are there, as a change of language needs.
void fillMenuBar(MainWindow &window, FileCommands *files, SandboxCommands *sandbox,
                 TeachCommands *teach);

} // namespace plab
