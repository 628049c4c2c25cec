#pragma once

// The subcommands. Each reads the application's arguments, and throws Error or UsageError if it
// fails.

namespace plab::cli {

void listLessons();
void train();
void check();
void exportPanel();
void describeTable();
void writeWorksheet();
void assign();
void practice();
void grade();

} // namespace plab::cli
