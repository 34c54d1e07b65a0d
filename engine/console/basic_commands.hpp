// The commands that every console has, such as help, reset, alias, wait and quit.
#pragma once

#include "engine/console/console.hpp"
#include "engine/core/time.hpp"

namespace cinder {

// What "reset all" runs, and what "reset NAME" gives a rule. Whoever owns the rules answers to both.
constexpr std::string_view reset_rules_command = "preset.untweak";
constexpr std::string_view untweaked = "default";

// Is given each alias statement that should outlast this run.
using KeepDefinition = std::function<void(const Statement&)>;

void add_basic_commands(
    Console& console, const std::function<Time()>& now, const std::function<void()>& quit,
    const KeepDefinition& keep = [](const Statement&) {});

}  // namespace cinder
