#pragma once

// The largest files, tables and networks that the program accepts. docs/file-format.md states them.

#include <cstdint>

namespace plab::bounds {

inline constexpr int kFileMegabytes = 64;
inline constexpr int kFileBytes = kFileMegabytes << 20;
inline constexpr int kPages = 500;
inline constexpr int kNumbers = 2'000'000;
inline constexpr int kRows = 200'000;
inline constexpr int kInputs = 256;
inline constexpr int kClasses = 20;
inline constexpr int kLayers = 10;
inline constexpr int kNeurons = 256;
inline constexpr int kTasks = 26; // on a page; their usual ids are letters
inline constexpr int kVariants = 12;
inline constexpr int kNesting = 16;
inline constexpr int kPictureMegabytes = 8;
inline constexpr int kPicturePixels = 25'000'000;
inline constexpr int kZipEntries = 10'000;
inline constexpr std::int64_t kEpochs = 1'000'000'000'000;

} // namespace plab::bounds
