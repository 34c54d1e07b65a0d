// What most tests need: worlds, seeded dice, and folders that clean up after themselves.
#pragma once

#include <algorithm>
#include <random>

#include <doctest/doctest.h>

#include "engine/core/files.hpp"
#include "game/level/level.hpp"

template <int Length, class T>
struct doctest::StringMaker<glm::vec<Length, T>> {
    static String convert(glm::vec<Length, T> vector) {
        std::string text;
        for (int i = 0; i < Length; ++i) text += fmt::format("{}{}", i == 0 ? "" : " ", vector[i]);
        return text.c_str();
    }
};

namespace cinder {

// Ends the test with the failure's message.
template <class T>
T must(Result<T> result) {
    REQUIRE_MESSAGE(result.has_value(), result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
T must(std::optional<T> value) {
    if (!value) throw std::runtime_error("a value is missing");
    return std::move(*value);
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "(no error)" : result.error();
}

#define CHECK_MENTIONS(text, part)                                             \
    do {                                                                       \
        const std::string& whole_text = (text);                                \
        CHECK_MESSAGE(whole_text.find(part) != std::string::npos, whole_text); \
    } while (false)

const SharedKinds& shipped_kinds();
Block block_of(std::string_view kind, std::optional<Rgb> tint = {});
void fill(World& world, glm::ivec3 corner, glm::ivec3 opposite, std::string_view kind,
          std::optional<Rgb> tint = {});
void put(World& world, glm::ivec3 cell, std::string_view kind, std::optional<Rgb> tint = {});
void write_text(const Path& path, std::string_view text);
// In place of all other spawns.
void set_spawns(Level& level, const std::vector<glm::ivec3>& cells);

class Dice {
public:
    explicit Dice(std::uint32_t seed) : random_(seed) {}

    int between(int least, int most) { return std::uniform_int_distribution(least, most)(random_); }
    double real(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }
    bool one_in(int count) { return between(1, count) == 1; }
    glm::ivec3 cell(const Box& box);
    glm::dvec3 point(double reach) { return {real(-reach, reach), real(-reach, reach), real(-reach, reach)}; }
    Rgb colour() { return {static_cast<std::uint32_t>(between(0, 0xffffff))}; }
    Bytes bytes(int count);

    // A block, a slab or a hole, or now and then a lamp.
    void edit(World& world, const Box& within);

private:
    std::mt19937 random_;
};

class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view name) const { return path_ / name; }

private:
    Path path_;
};

// The folder of real maps that CINDERBLOCK_SAMPLES names. Without it, the test is reported as skipped.
std::optional<Path> samples_folder();

// The long number under `./run stress`, which sets CINDERBLOCK_STRESS.
int short_or_long(int in_tests, int under_stress);

}  // namespace cinder
