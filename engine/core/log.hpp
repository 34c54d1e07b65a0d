// The log, which goes to standard error so that standard output holds only replies.
#pragma once

#include <cstdio>
#include <string>
#include <utility>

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

}  // namespace cinder
