// Joins lambdas into one visitor for std::visit.
#pragma once

namespace cinder {

template <class... Lambda>
struct Overloaded : Lambda... {
    using Lambda::operator()...;
};

template <class... Lambda>
Overloaded(Lambda...) -> Overloaded<Lambda...>;

}  // namespace cinder
