// Everything that needs the operating system and that SDL, ENet and the standard library do not offer
// to a program without a window. A port to another system replaces system.cpp.
#pragma once

#include <system_error>

#include "engine/core/files.hpp"
#include "engine/core/time.hpp"

namespace cinder {

// Holds assets/, levels/ and fonts/. It is found from the program's own location.
Path shipped_folder();
Path default_data_folder();

// Meshes and light come and go all the time, and fresh pages from the system cost more than filling them.
void keep_freed_memory();
// With no sound card, ALSA and OpenAL would print ten lines that the game says in one. Call it before any
// thread starts.
void quieten_sound_libraries();

std::error_code write_through_to_disk(const Path& path, ByteView bytes);
// Fails if the file is missing.
std::error_code append_through_to_disk(const Path& path, ByteView bytes);
std::error_code sync_folder(const Path& folder);

// From now on, SIGINT, SIGTERM and SIGHUP only make stop_requested() true.
void catch_stop_signals();
bool stop_requested();

// What has arrived on standard input, without waiting; nullopt once it has ended.
std::optional<std::string> poll_standard_input();

// Whether somebody types into standard input, and this program may read it.
bool has_terminal();
// Sleeps until one of the sockets, or standard input if asked, has something, or a signal comes.
void wait_for_input(std::span<const int> sockets, bool standard_input, Duration at_most);

// IPv4, in network byte order.
struct NetworkInterface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;
};
// Those that are up and can broadcast, loopback included.
std::vector<NetworkInterface> network_interfaces();

}  // namespace cinder
