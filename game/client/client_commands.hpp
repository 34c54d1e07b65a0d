// The console commands that steer a client or ask it something.
#pragma once

#include "game/client/client.hpp"

namespace cinder {

// `client` gives null while there is no connection.
void add_client_commands(Console& console, const std::function<Client*()>& client);

}  // namespace cinder
