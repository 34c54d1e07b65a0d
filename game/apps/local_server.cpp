#include "game/apps/local_server.hpp"

#include "engine/core/log.hpp"

namespace cinder {

LocalServer::LocalServer(std::unique_ptr<Server> server)
    : server_(std::move(server)),
      address_(server_->address().host == 0 ? loopback_address(server_->address().port) : server_->address()),
      thread_([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
              with_server([](Server& own) { own.update(Clock::now()); });
              server_->wait(Clock::now());
          }
      }) {}

LocalServer::~LocalServer() {
    if (const auto stopped = stop(); !stopped) log_line("error: {}", stopped.error());
}

Result<> LocalServer::stop() {
    if (!server_) return {};
    thread_ = {};
    return std::exchange(server_, nullptr)->stop();
}

}  // namespace cinder
