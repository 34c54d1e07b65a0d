// cinderblock-level: looks into level files and converts them, with no game running.
#include <nlohmann/json.hpp>

#include "engine/core/log.hpp"
#include "engine/voxel/census.hpp"
#include "game/apps/program.hpp"
#include "game/bots/inspection.hpp"

namespace cinder {
namespace {

void print_info(const Level& level, bool as_json) {
    const Census census = take_census(level.world);
    const auto triple = [](glm::ivec3 v) { return nlohmann::ordered_json{v.x, v.y, v.z}; };
    const nlohmann::ordered_json info = {
        {"min", triple(census.bounds.min)},  {"size", triple(census.bounds.size())},
        {"solid_blocks", census.blocks},     {"exposed_faces", census.exposed_faces},
        {"lamps", level.world.lamp_count()}, {"hash", level.world.hash()},
        {"entities", level.entities.size()}, {"author", level.settings.author}};
    if (as_json) return write_line(stdout, info.dump());
    for (const auto& entry : info.items())
        write_line(stdout, fmt::format("{:<14} {}", entry.key(),
                                       entry.value().is_string() ? entry.value().get<std::string>()
                                                                 : entry.value().dump()));
}

// A file that is in the way is kept beside it.
Result<> convert(const Level& level, const Path& to) {
    const Path kept = to.string() + ".old";
    const bool is_in_the_way = has_level_ending(to) && file_exists(to);
    if (is_in_the_way)
        CINDER_TRY(read_file(to).and_then([&](const Bytes& file) { return write_file_safely(kept, file); }));
    auto notes = write_level_file(to, level);
    CINDER_TRY(notes);
    if (is_in_the_way) notes->push_back("the file that was there is now " + kept.string());
    write_line(stdout, export_report(to, *notes));
    return {};
}

Result<int> run_job(const Options& options, const SharedKinds& kinds) {
    const LevelJob& job = options.level_job;
    const auto level = file_exists(job.input)
                           ? read_level_file(job.input, kinds)
                           : level_store_of(options, kinds).open(job.input).map(&NamedLevel::level);
    CINDER_TRY(level);
    if (job.name == "info") print_info(*level, job.as_json);
    if (job.name == "convert") CINDER_TRY(convert(*level, job.output));
    if (job.name != "check") return 0;
    const std::vector<Finding> findings = inspect(*level);
    write_line(stdout, report_of(findings));
    return is_fit_to_play(findings) ? 0 : exit_failed;
}

}  // namespace

}  // namespace cinder

int main(int argc, char** argv) {
    return cinder::run_program(cinder::Program::level_tool, argc, argv, cinder::run_job);
}
