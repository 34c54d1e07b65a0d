#include "engine/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "engine/core/crypto.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"

namespace cinder {

Result<Bytes> read_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return fail("cannot read {}: {}", path.string(), error.message());
    if (size > largest_file_bytes) {
        return fail("{} is past the limit of {} MiB for a file", path.string(), largest_file_bytes >> 20);
    }
    Bytes bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return fail("cannot read {}: {}", path.string(), std::generic_category().message(errno));
    }
    return bytes;
}

Result<std::string> read_text_file(const Path& path) {
    const auto bytes = read_file(path);
    CINDER_TRY(bytes);

    const std::string_view text = as_text(*bytes);
    if (text.find('\0') != std::string_view::npos) return fail("{} is not UTF-8 text", path.string());
    return std::string(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

Result<> write_file_safely(const Path& path, ByteView bytes) {
    std::error_code error;
    // A link stays a link.
    const Path target = is_regular_file(path, error) ? canonical(path, error) : path;
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    const Path temporary = folder / fmt::format(".{}.tmp", to_hex(random_secret()));
    std::filesystem::create_directories(folder, error);
    if (!error) error = write_through_to_disk(temporary, bytes);
    if (!error) std::filesystem::rename(temporary, target, error);
    if (!error) error = sync_folder(folder);
    if (!error) return {};
    discard_file(temporary);
    return fail("cannot write {}: {}", path.string(), error.message());
}

bool file_exists(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::vector<Path> list_files(const Path& folder, std::string_view extension) {
    std::vector<Path> paths;
    std::error_code missing_folder_is_empty;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing_folder_is_empty)) {
        if (entry.path().extension() == extension) paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<Path> newest_first(const Path& folder, std::string_view extension) {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    std::error_code gone_counts_as_oldest;
    for (const Path& path : list_files(folder, extension))
        dated.emplace_back(last_write_time(path, gone_counts_as_oldest), path);
    std::ranges::sort(dated, std::greater());
    std::vector<Path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& entry) { return entry.second; });
    return paths;
}

Duration age_of(const Path& path) {
    std::error_code error;
    const auto written = last_write_time(path, error);
    return error ? Duration() : std::filesystem::file_time_type::clock::now() - written;
}

std::uint64_t change_stamp(const Path& path) {
    std::error_code error;
    auto stamp =
        static_cast<std::uint64_t>(std::filesystem::last_write_time(path, error).time_since_epoch().count());
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error))
        stamp += change_stamp(entry->path());
    return stamp;
}

Result<> move_file(const Path& from, const Path& to) {
    std::error_code error;
    if (file_exists(to)) error = std::make_error_code(std::errc::file_exists);
    if (!error) std::filesystem::create_directories(to.parent_path(), error);
    if (!error) std::filesystem::rename(from, to, error);
    if (error) return fail("cannot move {} to {}: {}", from.string(), to.string(), error.message());
    return {};
}

void discard_file(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

void prune_folder(const Path& folder, std::string_view extension, std::size_t most_files,
                  std::uintmax_t most_bytes) {
    std::uintmax_t bytes = 0;
    std::error_code gone_already;
    for (std::size_t count = 0; const Path& path : newest_first(folder, extension)) {
        bytes += std::filesystem::file_size(path, gone_already);
        ++count;
        if (count > most_files || (count > 1 && !gone_already && bytes > most_bytes)) discard_file(path);
    }
}

Path first_free_path(const Path& folder, std::string_view stem, std::string_view extension) {
    Path path = folder / fmt::format("{}{}", stem, extension);
    for (int number = 2; file_exists(path); ++number)
        path = folder / fmt::format("{}-{}{}", stem, number, extension);
    return path;
}

}  // namespace cinder
