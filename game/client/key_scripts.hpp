// Runs the lines of keys, and lets go of what a line pressed once its key is up.
#pragma once

#include <list>

#include "engine/console/script.hpp"

namespace cinder {

class KeyScripts {
public:
    KeyScripts(Console& console, Script::ReplySink report) : console_(console), report_(std::move(report)) {}

    // With no key, nothing stays pressed.
    void press(const std::string& line, const std::string& key = "");
    void release(const std::string& key);
    void release_all();
    void advance();

private:
    // Each has a script of its own, so that a line that waits holds up no other key.
    struct Run {
        Script script;
        std::string key;  // Empty once it is up.
    };

    void start(const std::string& line, const std::string& key, const Script::ReplySink& sink);
    void let_go();

    Console& console_;
    Script::ReplySink report_;
    std::list<Run> runs_;
};

}  // namespace cinder
