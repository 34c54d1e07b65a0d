// The Levels screen: saved and shipped levels with their pictures, unsaved work and the bin.
#pragma once

#include <future>

#include "engine/platform/image.hpp"
#include "engine/render/gl.hpp"
#include "game/apps/session.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

class LevelBrowser {
public:
    explicit LevelBrowser(Session& session);

    struct Opening {
        Statement statement;
        Mode mode = Mode::play;
    };
    struct Verdict {
        bool stays = true;
        std::optional<Opening> opening;
    };
    Verdict draw(Widgets& widgets);

private:
    enum class Shelf : std::uint8_t { level, unsaved, bin };
    struct Entry {
        Shelf shelf = Shelf::level;
        std::string name;
        Path file;  // Empty for one in the bin.
        std::string remark;
        bool is_saved = false;
        bool is_locked = false;
        std::vector<std::string> earlier;
    };
    struct Portrait {
        Image image;
        std::string caption;
    };
    struct Picture {
        std::future<Portrait> coming;
        std::optional<Texture> texture;
        std::string caption;
    };

    void list_entries();
    void draw_list(Widgets& widgets);
    void draw_picture(const Entry& entry, ImVec2 size);
    std::optional<Opening> draw_details(Widgets& widgets, const Entry& entry);
    void draw_shelving(Widgets& widgets, const Entry& entry);
    void run(const Statement& statement);

    Session& session_;
    std::vector<Entry> entries_;
    std::size_t chosen_ = 0;
    std::string name_to_choose_;
    std::map<Path, Picture> pictures_;
    std::string new_name_;
    std::optional<Pending> pending_;
    Reply last_reply_;
};

}  // namespace cinder
