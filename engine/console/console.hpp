// The names that a console knows, and the running of one statement. It draws nothing.
#pragma once

#include <map>
#include <variant>

#include "engine/console/arguments.hpp"
#include "engine/console/statement.hpp"
#include "engine/console/variable.hpp"
#include "engine/core/files.hpp"

namespace cinder {

using Reply = Result<std::string>;
// A command that takes time. It is asked again and again until it gives its reply.
using Pending = std::function<std::optional<Reply>()>;
using Outcome = std::variant<Reply, Pending>;

inline Pending pending_of(const Outcome& outcome) {
    const auto* at_once = std::get_if<Reply>(&outcome);
    return at_once ? Pending([reply = *at_once] { return reply; }) : std::get<Pending>(outcome);
}

// The lines that an alias or exec stands for.
struct Expansion {
    std::string lines;
    std::string file_name;
};

class Console {
public:
    // Another console that takes the names that this one does not know.
    struct Remote {
        std::function<std::span<const Listing>()> listings;  // Good until the next call.
        std::function<Outcome(const Statement&)> run;
        // Why a name that neither knows may be missing.
        std::function<std::string()> hint = [] { return ""; };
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
    // Empty unless it is an alias or exec, which only a Script can run.
    [[nodiscard]] std::optional<Result<Expansion>> expand(const Statement& statement) const;
    // An empty line removes it.
    Result<> set_alias(const std::string& name, const std::string& line);
    [[nodiscard]] const Aliases& aliases() const { return aliases_; }
    // Where exec looks for a file that is not in the working folder.
    void set_script_folder(Path folder) { script_folder_ = std::move(folder); }
    [[nodiscard]] const Path& script_folder() const { return script_folder_; }

    [[nodiscard]] const Variable* variable(std::string_view name) const {
        return find_variable(variables_, name);
    }
    // This console's own, in the order of their declaring.
    [[nodiscard]] const Variables& variables() const { return variables_; }
    // Sorted by name, those of the remote console included.
    [[nodiscard]] std::vector<Listing> listings() const;
    [[nodiscard]] std::optional<Listing> find(std::string_view name) const;
    // Its refusal suggests the nearest name.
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
    Aliases aliases_;
    Path script_folder_;
    std::optional<Remote> remote_;
    std::function<Pending(const Variable&)> on_change_ = [](const Variable&) { return nullptr; };
};

}  // namespace cinder
