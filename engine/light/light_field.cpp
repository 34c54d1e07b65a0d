#include "engine/light/light_field.hpp"

namespace cinder {

LightField light_afresh(const World& world, const Box& cells) {
    LightField field{LampSums(cells), Daylight(world, cells)};
    relight(std::array{&field.lamps}, World(world.shared_kinds()), world);
    return field;
}

}  // namespace cinder
