// The sound of each thing that happens in a moment.
#pragma once

#include "game/client/client.hpp"
#include "game/sound/cue_sheet.hpp"

namespace cinder {

std::string sound_of(ShotKind kind);

// A change in the state of the match is left to Soundscape, which knows the state before.
void add_sounds(CueSheet& sheet, const ClientEvent& event, const Client& client);

}  // namespace cinder
