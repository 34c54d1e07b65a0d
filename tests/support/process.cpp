#include "tests/support/process.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <regex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"

namespace cinder {
namespace {

constexpr int longest_silence_ms = 60'000;

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

Process::Process(const Words& command) {
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    REQUIRE(pipe2(input.data(), O_CLOEXEC) == 0);
    REQUIRE(pipe2(output.data(), O_CLOEXEC) == 0);
    const std::string log_path = folder_ / "log";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log_path.c_str(), O_WRONLY | O_CREAT, 0600);

    Words words = joined({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", "-u",
                          "XDG_RUNTIME_DIR", "ALSOFT_DRIVERS=none"},
                         command);
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    const int error = posix_spawnp(&id_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    input_ = input[1];
    output_pipe_ = output[0];
    REQUIRE(error == 0);
}

Process::~Process() {
    const auto has_ended = [this] { return waitpid(id_, nullptr, WNOHANG) != 0; };
    signal(SIGTERM);
    if (id_ > 0 && !eventually(has_ended)) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    end_input();
    close(output_pipe_);
}

void Process::send(const std::string& line) const {
    const std::string text = line + "\n";
    REQUIRE_MESSAGE(write(input_, text.data(), text.size()) == std::ssize(text), log());
}

void Process::end_input() {
    if (input_ >= 0) close(std::exchange(input_, -1));
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

std::optional<std::string> Process::read_line() {
    while (output_.find('\n', output_read_) == std::string::npos) {
        pollfd pipe{.fd = output_pipe_, .events = POLLIN};
        REQUIRE_MESSAGE(poll(&pipe, 1, longest_silence_ms) == 1, "the program is silent: ", output_, log());
        std::array<char, 4096> buffer{};
        const ssize_t size = read(output_pipe_, buffer.data(), buffer.size());
        if (size <= 0) return std::nullopt;
        output_.append(buffer.data(), size);
    }
    const std::size_t start = std::exchange(output_read_, output_.find('\n', output_read_) + 1);
    return output_.substr(start, output_read_ - 1 - start);
}

int Process::finish() {
    while (read_line()) {
    }
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::string Process::log() const {
    return read_text_file(folder_ / "log").value_or("");
}

std::int64_t Process::kernel_figure(const std::string& name) const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    std::int64_t figure = 0;
    for (std::string word; status >> word && word != name + ":";) {
    }
    REQUIRE((status >> figure).good());
    return figure;
}

std::string program_path(const char* name) {
    return shipped_folder().parent_path().parent_path() / "bin" / name;
}

Words game_command(const Path& data_folder, const Words& arguments, const Words& environment) {
    return joined(joined(environment, {program_path("cinderblock"), "--data-dir", data_folder}), arguments);
}

Words server_command(const Path& data_folder, const Words& arguments) {
    const Words port = std::ranges::count(arguments, "--port") > 0 ? Words() : Words{"--port", "0"};
    return joined(
        joined({program_path("cinderblock-server"), "--data-dir", data_folder, "--bind", "127.0.0.1"}, port),
        arguments);
}

Scripted::Scripted(Words command) : Process(joined(std::move(command), {"--exec", "-"})) {
    ask("");
}

std::string Scripted::ask(const std::string& line) {
    send(line + "\necho --done--");
    std::string replies;
    for (auto reply = read_line(); reply != "--done--"; reply = read_line()) {
        REQUIRE_MESSAGE(reply.has_value(), "the program ended: ", log());
        replies += reply.value_or("") + "\n";
    }
    return std::string(trim(replies));
}

std::string Scripted::run(const std::string& line) {
    std::string replies = ask(line);
    REQUIRE_MESSAGE(replies.find("error:") == std::string::npos, line, " -> ", replies);
    return replies;
}

Json Scripted::player(const std::string& name) {
    const Json status = query("status");
    for (const Json& player : status["players"]) {
        if (player["name"] == name) return player;
    }
    return {};
}

std::string Scripted::address() {
    const std::string text = log();
    std::smatch found;
    REQUIRE_MESSAGE(std::regex_search(text, found, std::regex("listening on (\\S+)")), text);
    return found[1];
}

Image Scripted::screenshot() {
    run(fmt::format("screenshot \"{}\"", pictures_ / "shot.png"));
    return must(load_png(pictures_ / "shot.png"));
}

bool eventually(const std::function<bool()>& condition) {
    for (const Time deadline = Clock::now() + 20s; Clock::now() < deadline;
         std::this_thread::sleep_for(10ms)) {
        if (condition()) return true;
    }
    return false;
}

}  // namespace cinder
