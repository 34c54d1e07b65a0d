// The log, which goes to standard error so that standard output holds only replies.
#pragma once

#include <cstdio>
#include <string>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/core.h>

namespace cinder {

inline void write_line(std::FILE* stream, std::string line) {
    line += '\n';
    std::fputs(line.c_str(), stream);
    std::fflush(stream);
}

template <class... Args>
void log_line(fmt::format_string<Args...> format, Args&&... args) {
    write_line(stderr, fmt::format(format, std::forward<Args>(args)...));
}

// With the time, for what a server's keeper may look up later.
template <class... Args>
void log_event(fmt::format_string<Args...> format, Args&&... args) {
    log_line("{:%F %T} {}", fmt::localtime(std::time(nullptr)),
             fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace cinder
