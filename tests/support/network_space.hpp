// A network namespace of the test's own, so that broadcasts reach nothing real.
#pragma once

#include "tests/support/process.hpp"

namespace cinder {

class NetworkSpace {
public:
    // If not, the test is reported as skipped.
    static bool can_be_made();
    // It has loopback alone. It can be wired to its `sibling`.
    explicit NetworkSpace(const NetworkSpace* sibling = nullptr);

    // This end is PREFIX.1 and the other PREFIX.2.
    void wire_to(const NetworkSpace& other, const std::string& prefix) const;
    [[nodiscard]] Words inside(const Words& command) const;

private:
    Process keeper_;
};

}  // namespace cinder
