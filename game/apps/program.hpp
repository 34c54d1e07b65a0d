// What every program does on the way in and on the way out.
#pragma once

#include "game/apps/options.hpp"
#include "game/server/server.hpp"

namespace cinder {

// Reads the options, catches signals, runs `body` and reports its failure. `body` gives the exit status.
int run_program(Program program, int argc, const char* const* argv,
                const std::function<Result<int>(const Options&, const SharedKinds&)>& body);

LevelStore level_store_of(const Options& options, const SharedKinds& kinds);
// From --bind and --port: where a server that is meant for others listens.
Result<Address> public_address_of(const Options& options);
ServerConfig server_config_of(const Options& options, Address address);

}  // namespace cinder
