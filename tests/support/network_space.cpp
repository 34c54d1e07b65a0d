#include "tests/support/network_space.hpp"

#include "engine/core/log.hpp"

namespace cinder {
namespace {

Words keeper_command(const char* unshare_flags) {
    return {"unshare", unshare_flags, "sh", "-c",
            "PATH=$PATH:/sbin; ip link set lo up && echo up && exec cat"};
}

}  // namespace

bool NetworkSpace::can_be_made() {
    if (Process(keeper_command("-rn")).read_line() == "up") return true;
    log_line("SKIPPED: network namespaces cannot be made here");
    return false;
}

NetworkSpace::NetworkSpace(const NetworkSpace* sibling)
    : keeper_(sibling ? sibling->inside(keeper_command("-n")) : keeper_command("-rn")) {
    REQUIRE(keeper_.read_line() == "up");
}

void NetworkSpace::wire_to(const NetworkSpace& other, const std::string& prefix) const {
    const auto run_in = [&](const NetworkSpace& space, const std::string& first, int host) {
        Process shell(space.inside(
            {"sh", "-ec",
             fmt::format("PATH=$PATH:/sbin; {0}; ip address add {1}.{2}/24 dev w{1}; ip link set w{1} up",
                         first, prefix, host)}));
        REQUIRE_MESSAGE(shell.finish() == 0, shell.log());
    };
    run_in(*this,
           fmt::format("ip link add w{0} type veth peer name w{0} netns {1}", prefix, other.keeper_.id()), 1);
    run_in(other, "true", 2);
}

Words NetworkSpace::inside(const Words& command) const {
    Words words = {
        "nsenter", "--user", "--net", "--preserve-credentials", "--target", std::to_string(keeper_.id()),
        "env"};
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

}  // namespace cinder
