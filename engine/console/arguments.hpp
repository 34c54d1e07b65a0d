// Turns a statement's words into the parameters of the function that handles it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/colour.hpp"
#include "engine/core/result.hpp"

namespace cinder {

// All remaining words, joined by spaces.
struct RestOfLine {
    std::string text;
};

// All remaining words, as they are.
struct RestOfWords {
    std::vector<std::string> words;
};

class Arguments {
public:
    explicit Arguments(std::span<const std::string> words) : words_(words) {}

    void read(std::string& word);
    void read(RestOfLine& rest);
    void read(RestOfWords& rest);
    void read(double& number);
    void read(bool& on);
    void read(int& number);
    void read(Rgb& colour);
    template <int Length, class T>
    void read(glm::vec<Length, T>& vector) {
        for (int i = 0; i < Length; ++i) read(vector[i]);
    }
    template <class T>
    void read(std::optional<T>& value) {
        if (!words_.empty()) read(value.emplace());
    }

    // For a type that says itself how it is written.
    template <class T>
        requires requires(T value, Arguments arguments) { value.read_from(arguments); }
    void read(T& value) {
        value.read_from(*this);
    }
    // Gives its place in the list.
    std::size_t read_choice(const std::vector<std::string>& choices);
    [[nodiscard]] bool next_starts_with(char letter) const {
        return !words_.empty() && words_.front().starts_with(letter);
    }
    [[nodiscard]] bool at_end() const { return words_.empty(); }

    // The first fault, if there was one or words are left over.
    [[nodiscard]] Result<> finish() const;

private:
    void refuse(std::string_view word, std::string_view wanted);

    std::span<const std::string> words_;
    std::string fault_;
};

}  // namespace cinder
