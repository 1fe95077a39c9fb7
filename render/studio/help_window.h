// The tutorial and the keys, in a window that can stay open beside the work.
#pragma once

#include <span>

namespace phasmid {

struct Action;

class HelpWindow {
public:
    enum Page { tutorial, keys };

    void show(Page page) {
        is_shown_ = true;
        page_ = page;
    }
    void draw(std::span<const Action> actions);

private:
    bool is_shown_ = false;
    int page_ = tutorial;
};

}  // namespace phasmid
