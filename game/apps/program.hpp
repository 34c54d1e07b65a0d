// What both programs do on the way in and on the way out.
#pragma once

#include "game/apps/options.hpp"
#include "game/server/server.hpp"

namespace cinder {

// Reads the options, catches signals, runs `body` and reports its failure. `body` gives the exit status.
int run_program(Program program, int argc, const char* const* argv,
                const std::function<Result<int>(const Options&, const SharedKinds&)>& body);

// Unless it is `shared`, the server listens on loopback alone.
Result<std::unique_ptr<Server>> start_server(const Options& options, const SharedKinds& kinds, bool shared,
                                             const Bytes& admin_token);

}  // namespace cinder
