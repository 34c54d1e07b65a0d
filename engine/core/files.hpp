// Reading whole files, and writing them so that a crash leaves the old one or the new one.
#pragma once

#include <filesystem>

#include "engine/core/bytes.hpp"
#include "engine/core/result.hpp"
#include "engine/core/time.hpp"

namespace cinder {

using Path = std::filesystem::path;

constexpr std::size_t largest_file_bytes = std::size_t{256} << 20;

Result<Bytes> read_file(const Path& path);
// UTF-8, without its byte-order mark.
Result<std::string> read_text_file(const Path& path);

// Makes the folder if it is missing.
Result<> write_file_safely(const Path& path, ByteView bytes);

// False also where the answer cannot be had.
bool file_exists(const Path& path);
// The files in `folder` that end in `extension`, sorted by name.
std::vector<Path> list_files(const Path& folder, std::string_view extension);

std::vector<Path> newest_first(const Path& folder, std::string_view extension);
// Since it was last written; zero where that cannot be told.
Duration age_of(const Path& path);
// Differs once the file, or any file in the folder, has been written, added or removed.
std::uint64_t change_stamp(const Path& path);
// Makes the folder if it is missing, and never replaces a file.
Result<> move_file(const Path& from, const Path& to);
// For spare copies, where failing does no harm.
void discard_file(const Path& path);
// Discards the oldest files that are past either limit. The newest may have any size.
void prune_folder(const Path& folder, std::string_view extension, std::size_t most_files,
                  std::uintmax_t most_bytes);
// The first of STEM, STEM-2, STEM-3 and so on that is free.
Path first_free_path(const Path& folder, std::string_view stem, std::string_view extension = {});

}  // namespace cinder
