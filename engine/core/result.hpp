// Failures that a user can cause, carried as a message fit to show.
#pragma once

#include <string>
#include <utility>

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace cinder {

template <class T = void>
using Result = tl::expected<T, std::string>;

template <class... Args>
[[nodiscard]] tl::unexpected<std::string> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace cinder

// Passes a Result's failure on to the caller.
#define CINDER_TRY(result) \
    if (const auto& tried = (result); !tried) return tl::unexpected(tried.error())
