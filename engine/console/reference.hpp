// The page of the manual that lists every command and variable.
#pragma once

#include <span>

#include "engine/console/listing.hpp"

namespace cinder {

std::string reference_of(std::span<const Listing> listings);

}  // namespace cinder
