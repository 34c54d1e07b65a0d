// A world in another program's format.
#pragma once

#include "engine/core/bytes.hpp"

namespace cinder {

struct Exported {
    Bytes file;
    std::vector<std::string> notes;  // What the format could not hold as it was.
};

}  // namespace cinder
