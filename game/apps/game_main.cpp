// cinderblock: the game.
#include "game/apps/program.hpp"
#include "game/apps/session.hpp"
#include "game/window/game_window.hpp"

int main(int argc, char** argv) {
    using namespace cinder;
    return run_program(Program::game, argc, argv, [](const Options& options, const SharedKinds& kinds) {
        return options.headless ? run_headless(options, kinds) : run_in_window(options, kinds);
    });
}
