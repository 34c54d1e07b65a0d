// Runs the real programs, and talks to them through their console.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/platform/image.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

// Every wait is bounded, and the process ends with this object.
class Process {
public:
    // The command goes through env(1), so it may start with NAME=VALUE. It gets no display or sound card.
    explicit Process(const Words& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send(const std::string& line) const;
    void end_input();
    void signal(int number) const;
    // Empty once the output has ended.
    std::optional<std::string> read_line();
    // Reads the rest of the output, and gives the exit status.
    int finish();

    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] std::string log() const;
    [[nodiscard]] int id() const { return id_; }
    // A number from its status file in /proc.
    [[nodiscard]] std::int64_t kernel_figure(const std::string& name) const;

private:
    TemporaryFolder folder_;
    int id_ = 0;
    int input_ = -1;
    int output_pipe_ = -1;
    std::string output_;
    std::size_t output_read_ = 0;
};

std::string program_path(const char* name);
// `arguments` after the program's path and a data folder.
Words game_command(const Path& data_folder, const Words& arguments, const Words& environment = {});
// On a free port of loopback, unless `arguments` name a port.
Words server_command(const Path& data_folder, const Words& arguments);

// A program that takes console lines from its standard input.
class Scripted : public Process {
public:
    explicit Scripted(Words command);

    // All replies to the line, joined by line ends.
    std::string ask(const std::string& line);
    // Like ask(), but the test ends if anything is refused.
    std::string run(const std::string& line);
    Json query(const std::string& line) { return Json::parse(run(line)); }
    Json player(const std::string& name);
    // Where its server listens, as HOST:PORT.
    std::string address();
    Image screenshot();

private:
    TemporaryFolder pictures_;
};

// Asks again until the answer is true, for 20 seconds at most.
bool eventually(const std::function<bool()>& condition);

}  // namespace cinder
