#include "engine/core/system.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <dlfcn.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <malloc.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

namespace cinder {
namespace {

void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

// A signal handler can reach nothing but a global.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<bool> stop_signal_seen = false;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

std::error_code sync_and_close(int file, std::error_code error) {
    if (!error && fsync(file) != 0) error = last_system_error();
    if (close(file) != 0 && !error) error = last_system_error();
    return error;
}

std::error_code write_and_sync(const Path& path, int flags, ByteView bytes) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0) return last_system_error();
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0) return sync_and_close(file, last_system_error());
        bytes = bytes.subspan(written);
    }
    return sync_and_close(file, {});
}

}  // namespace

Path shipped_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" /
           "cinderblock";
}

Path default_data_folder() {
    const char* data_home = std::getenv("XDG_DATA_HOME");
    if (data_home && Path(data_home).is_absolute()) return Path(data_home) / "cinderblock";
    const char* home = std::getenv("HOME");
    return Path(home ? home : ".") / ".local" / "share" / "cinderblock";
}

void keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
}

std::error_code write_through_to_disk(const Path& path, ByteView bytes) {
    return write_and_sync(path, O_CREAT | O_EXCL, bytes);
}

std::error_code append_through_to_disk(const Path& path, ByteView bytes) {
    return write_and_sync(path, O_APPEND, bytes);
}

std::error_code sync_folder(const Path& folder) {
    const int file = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return file < 0 ? last_system_error() : sync_and_close(file, {});
}

void quieten_sound_libraries() {
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    using Handler = decltype(&say_nothing);
    if (auto* set_handler =
            reinterpret_cast<int (*)(Handler)>(dlsym(RTLD_DEFAULT, "snd_lib_error_set_handler")))
        set_handler(say_nothing);
}

void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int) { stop_signal_seen = true; });
    // A closed pipe or a file size limit must fail the write, not end a game that holds unsaved work.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

bool stop_requested() {
    return stop_signal_seen;
}

std::optional<std::string> poll_standard_input() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0) return "";
    std::string text(std::size_t{64} << 10, 0);
    const ssize_t size = read(STDIN_FILENO, text.data(), text.size());
    if (size <= 0) return std::nullopt;
    text.resize(size);
    return text;
}

bool has_terminal() {
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

void wait_for_input(std::span<const int> sockets, bool standard_input, Duration at_most) {
    if (at_most <= Duration::zero()) return;
    std::vector<pollfd> files = {{.fd = standard_input ? STDIN_FILENO : -1, .events = POLLIN}};
    for (const int socket : sockets) files.push_back({.fd = socket, .events = POLLIN});
    const timespec timeout{at_most / 1s, (at_most % 1s) / 1ns};
    ppoll(files.data(), files.size(), &timeout, nullptr);
}

std::vector<NetworkInterface> network_interfaces() {
    std::vector<NetworkInterface> found;
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) return found;
    const auto number = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    for (const ifaddrs* entry = list; entry; entry = entry->ifa_next) {
        const bool usable =
            (entry->ifa_flags & IFF_UP) != 0 && (entry->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0;
        // From the mask, because an address that was added by hand often names no broadcast address.
        if (usable && entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET)
            found.push_back({number(entry->ifa_addr), number(entry->ifa_addr) | ~number(entry->ifa_netmask)});
    }
    freeifaddrs(list);
    return found;
}

}  // namespace cinder
