// The names that a console knows, and the running of one statement. It draws nothing.
#pragma once

#include <map>
#include <variant>

#include "engine/console/arguments.hpp"
#include "engine/console/statement.hpp"
#include "engine/console/variable.hpp"

namespace cinder {

using Reply = Result<std::string>;
// A command that takes time. It is asked again and again until it gives its reply.
using Pending = std::function<std::optional<Reply>()>;
using Outcome = std::variant<Reply, Pending>;

inline Pending pending_of(const Outcome& outcome) {
    const auto* at_once = std::get_if<Reply>(&outcome);
    return at_once ? Pending([reply = *at_once] { return reply; }) : std::get<Pending>(outcome);
}

// What help and completion show of a command or a variable.
struct Listing {
    std::string name;
    std::string usage;  // A command's parameters, or a variable's range.
    std::string help;
    std::string value;  // Empty for a command.
    std::string default_value;

    static auto fields(auto& self) {
        return std::tie(self.name, self.usage, self.help, self.value, self.default_value);
    }
    [[nodiscard]] bool is_variable() const { return !value.empty(); }
    // "NAME = VALUE" or "NAME USAGE".
    [[nodiscard]] std::string heading() const;
};

class Console {
public:
    // Another console that takes the names that this one does not know.
    struct Remote {
        std::function<std::vector<Listing>()> listings;
        std::function<Outcome(const Statement&)> run;
        std::function<std::string()> hint = [] {
            return "help lists them";
        };  // For a name that neither knows.
    };

    // The handler's parameter types say how the words are read. It returns a Reply or an Outcome.
    template <class Handler>
    void add_command(const std::string& name, std::string usage, std::string help, Handler handler) {
        commands_[name] = {std::move(usage), std::move(help),
                           with_arguments(std::function(std::move(handler)))};
    }
    void add_variables(const Variables& variables);
    void set_remote(Remote remote) { remote_ = std::move(remote); }
    // Is told after each change of a variable. The reply waits for what it returns, unless that is null.
    void on_change(std::function<Pending(const Variable&)> listener) { on_change_ = std::move(listener); }

    Outcome run(const Statement& statement);

    [[nodiscard]] const Variable* variable(std::string_view name) const {
        return find_variable(variables_, name);
    }
    // Sorted by name, those of the remote console included.
    [[nodiscard]] std::vector<Listing> listings() const;
    [[nodiscard]] Result<Listing> listing(std::string_view name) const;
    // The names that start with `part`, and then those that only contain it.
    [[nodiscard]] std::vector<Listing> complete(std::string_view part) const;

private:
    // Fails if the words do not fit.
    using Runner = std::function<Result<Outcome>(Arguments)>;

    struct Command {
        std::string usage;
        std::string help;
        Runner runner;
    };

    template <class Returned, class... Parameter>
    static Runner with_arguments(std::function<Returned(Parameter...)> handler) {
        return [handler = std::move(handler)](Arguments arguments) -> Result<Outcome> {
            std::tuple<std::decay_t<Parameter>...> values;
            std::apply([&](auto&... value) { (arguments.read(value), ...); }, values);
            CINDER_TRY(arguments.finish());
            return Outcome(std::apply(handler, values));
        };
    }

    Outcome use_variable(const Variable& variable, const Statement& statement);

    std::map<std::string, Command> commands_;
    Variables variables_;
    std::optional<Remote> remote_;
    std::function<Pending(const Variable&)> on_change_ = [](const Variable&) { return nullptr; };
};

}  // namespace cinder
