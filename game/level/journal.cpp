#include "game/level/journal.hpp"

#include "engine/core/crypto.hpp"
#include "engine/core/system.hpp"
#include "engine/core/workers.hpp"
#include "game/level/level_file.hpp"

namespace cinder {
namespace {

constexpr std::string_view journal_magic = "CBJOURNAL\n";
constexpr Duration write_interval = 250ms;
constexpr Duration retry_interval = 2s;
constexpr std::size_t most_later_bytes = std::size_t{16} << 20;
constexpr std::size_t journals_kept = 50;

}  // namespace

JournalName JournalName::of(const Path& path) {
    const std::string mark = path.stem().extension().string();
    return {path.stem().stem().string(), mark.substr(mark.find('-') + 1)};
}

Path JournalName::new_path_in(const Path& folder) const {
    return folder / fmt::format("{}.{}-{}{}", level, to_hex(random_secret()).substr(0, 8), saved_version,
                                journal_extension);
}

Result<Level> read_journal(ByteView file, const SharedKinds& kinds) {
    if (!as_text(file).starts_with(journal_magic)) return fail("it is cut off, or not a journal");
    ByteReader reader(file.subspan(journal_magic.size()));
    Bytes record;
    reader.read(record);
    Result<Level> level = decode_level(record, kinds);
    for (bool is_whole = level.has_value(); is_whole && !reader.at_end();) {
        reader.read(record);
        is_whole = reader.ok() && apply_level_change(record, *level);
    }
    return level;
}

Result<Journal::OnDisk> Journal::catch_up(const Path& path, const std::optional<OnDisk>& on_disk,
                                          const Level& level) {
    if (on_disk) {
        const auto record = encode_level_change(on_disk->level, level).map(encode<Bytes>);
        if (record && record->size() <= on_disk->room_left_bytes && !append_through_to_disk(path, *record))
            return OnDisk{level, on_disk->room_left_bytes - record->size()};
    }
    const auto record = encode_level(level);
    CINDER_TRY(record);
    ByteWriter file{Bytes(journal_magic.begin(), journal_magic.end())};
    file.write(*record);
    CINDER_TRY(write_file_safely(path, file.bytes));
    // Copies from others' games are counted apart, so that they never push out the player's own work.
    std::vector<Path> alike = newest_first(path.parent_path(), journal_extension);
    std::erase_if(alike, [&](const Path& other) {
        return JournalName::of(other).is_a_guests() != JournalName::of(path).is_a_guests();
    });
    for (; alike.size() > journals_kept; alike.pop_back()) discard_file(alike.back());
    return OnDisk{level, std::min(most_later_bytes,
                                  largest_file_bytes - std::min(largest_file_bytes, file.bytes.size()))};
}

// After a failure the file may end in half a record, so the next try starts it afresh.
Result<> Journal::note(Result<OnDisk> outcome) {
    on_disk_ = outcome ? std::optional(std::move(*outcome)) : std::nullopt;
    is_failing_ = !outcome;
    is_behind_ |= is_failing_;
    if (!outcome) return fail("unsaved work cannot be kept: {}", outcome.error());
    return {};
}

// Another program with the same data folder may have taken the file.
bool Journal::needs_writing() const {
    return is_behind_ || !file_exists(path_);
}

Result<> Journal::keep(const Level& level) {
    if (writing_.valid()) note(writing_.get());  // If it failed, this is the next try.
    if (!needs_writing()) return {};
    is_behind_ = false;
    return note(catch_up(path_, on_disk_, level));
}

Result<> Journal::keep_in_background(const std::function<Level()>& level, Time now) {
    if (writing_.valid()) {
        if (!is_ready(writing_)) return {};
        const bool was_failing = is_failing_;
        const Result<> finished = note(writing_.get());
        if (!finished) next_write_ = now + retry_interval;
        return was_failing ? Result<>() : finished;
    }
    if (now < next_write_) return {};
    next_write_ = now + write_interval;
    if (!needs_writing()) return {};
    is_behind_ = false;
    writing_ = std::async(std::launch::async, catch_up, path_, on_disk_, level());
    return {};
}

void Journal::discard() {
    writing_ = {};
    discard_file(path_);
}

}  // namespace cinder
