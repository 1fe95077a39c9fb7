#include "render/studio/studio.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "render/studio/brain_game_panel.h"
#include "render/studio/brain_panel.h"
#include "render/studio/breed_panel.h"
#include "render/studio/build/bench_view.h"
#include "render/studio/evolve_panel.h"
#include "render/studio/gallery_panel.h"
#include "render/studio/life/life_panel.h"
#include "render/studio/life/life_view.h"
#include "render/studio/menu_bar.h"
#include "render/studio/question_box.h"
#include "render/studio/stage_overlay.h"
#include "render/studio/stage_panel.h"
#include "render/studio/transport_bar.h"
#include "render/studio/world_panel.h"

namespace phasmid {
namespace {

/// After a stall, the creature picks up where it was rather than leaping ahead.
constexpr double longest_frame = 0.2;

/// An edge that can be dragged. Returns how far it has moved, in the design's lengths.
ImVec2 splitter(const char* id, const Area& area, ImGuiMouseCursor cursor) {
    begin_panel(id, area, false);
    ImGui::InvisibleButton("edge", area.size);
    const bool is_live = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_live) ImGui::SetMouseCursor(cursor);
    const ImVec2 thickness =
        cursor == ImGuiMouseCursor_ResizeEW ? ImVec2{px(1), area.size.y} : ImVec2{area.size.x, px(1)};
    ImGui::GetWindowDrawList()->AddRectFilled(area.end() - thickness, area.end(),
                                              is_live ? theme::accent : theme::line);
    const ImVec2 moved = ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta * (1 / px(1)) : ImVec2{};
    ImGui::End();
    return moved;
}

class Panels final : public Studio {
public:
    Panels(Window& window, Renderer& renderer, StudioOptions options)
        : window_(window), renderer_(renderer), workspace_(Drafts::usual_folder(), options.layers) {
        workspace_.laboratory.threads = options.threads;
        recorder_.has_video = files_.has_folders = !window.is_page();
        workspace_.stage.camera.aspect = 2.2;
        workspace_.open(options.arguments, std::move(options.inputs), options.picked);
        if (workspace_.document.name().empty()) workspace_.greet();
        workspace_.use_layers(options.later_layers);
    }

    ~Panels() override { std::ignore = recorder_.finish(); }

    Workspace& workspace() override { return workspace_; }

    void frame() override {
        const Window::Input input = window_.begin_frame();
        const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, longest_frame);
        actions_ = make_actions({workspace_, window_, files_, genotype_, recorder_, help_});
        if (!input.dropped_files.empty()) workspace_.open(input.dropped_files);
        for (const KeyEvent& event : input.keys) take_key(event);
        workspace_.is_choosing_file = files_.is_shown();
        workspace_.update(seconds);

        const Area stage = draw_panels(seconds);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) workspace_.builder.let_go();
        help_.draw(actions_);
        files_.draw(workspace_);
        draw_question(workspace_.question);
        draw_notices(workspace_, stage);
        const Result<std::string> written = recorder_.update(seconds, [&] { return read_pixels(viewport_of(stage)); });
        if (workspace_.check(written) && !written->empty()) workspace_.tell("Saved " + *written);

        const Document& document = workspace_.document;
        window_.set_title(fmt::format("{}{}{} - Phasmid", printable(document.name()), document.is_modified() ? "*" : "",
                                      document.error() ? " (invalid)" : ""));
        window_.end_frame();
    }

private:
    void take_key(const KeyEvent& event) {
        if (event.key == Key::escape) {
            if (!files_.is_shown()) genotype_.set_focus(false);
            files_.dismiss();
            workspace_.question.reset();
            workspace_.builder.carried.clear();
            workspace_.ecosystem_view.tool = Tool::select;
        }
        if (files_.is_shown() || workspace_.question || ImGui::GetIO().WantTextInput) return;
        if (workspace_.shows_world()) fly(event);
        const bool shows_editor = workspace_.tab == Tab::genotype;
        if (shows_editor && genotype_.take_key(workspace_, event)) return;
        for (const Action& action : actions_) {
            if (action.answers(event, shows_editor && genotype_.has_focus())) action();
        }
    }

    void fly(const KeyEvent& event) {
        const double stride = event.shift ? 0.12 : 0.03;
        const auto along = [&](Key less, Key more) {
            return event.key == more ? stride : event.key == less ? -stride : 0;
        };
        const double right = along(Key::left, Key::right);
        const double forward = along(Key::down, Key::up);
        if (right != 0 || forward != 0) workspace_.ecosystem_view.fly(right, forward);
    }

    /// Returns the area of the stage.
    Area draw_panels(double seconds) {
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        const float top = draw_menu_bar(workspace_, actions_);
        const float edge = std::round(px(5));
        side_width_ = std::max(340.0F, std::min(side_width_, size.x / px(1) - 480));
        const float left = std::round(px(side_width_));
        draw_side({{0, top}, {left - edge, size.y - top}});
        side_width_ += splitter("side edge", {{left - edge, top}, {edge, size.y - top}}, ImGuiMouseCursor_ResizeEW).x;

        Area stage{{left, top}, {std::max(size.x - left, 1.0F), std::max(size.y - top, 1.0F)}};
        if (workspace_.shows_world()) return life_view_.draw(workspace_, renderer_, recorder_, stage);
        if (workspace_.tab == Tab::breed) {
            draw_breed_grid(workspace_, renderer_, stage);
            return stage;
        }
        if (GameBrainPanel::suits(workspace_)) {
            game_brain_.draw(workspace_, stage, seconds);
            return stage;
        }
        const bool has_brain = workspace_.shows_brain && !workspace_.stage.is_race();
        if (has_brain) {
            brain_height_ = std::max(150.0F, std::min(brain_height_, size.y / px(1) - 360));
            draw_brain_panel(workspace_, brain_chart_, stage.take_strip(std::round(px(brain_height_))));
            brain_height_ -= splitter("brain edge", stage.take_strip(edge), ImGuiMouseCursor_ResizeNS).y;
        }
        if (workspace_.shows_bench()) {
            bench_.draw(workspace_, renderer_, stage);
            return stage;
        }
        draw_transport_bar(workspace_.stage, recorder_, stage.take_strip(std::round(px(46)) - (has_brain ? edge : 0)));
        stage_.draw(workspace_, renderer_, stage);
        return stage;
    }

    void draw_side(const Area& area) {
        begin_panel("side", area);
        auto tab = static_cast<int>(workspace_.tab);
        tabs(std::array{"Genotype", "Evolve", "Gallery", "Breed", "World", "Life"}, tab, true);
        workspace_.tab = static_cast<Tab>(tab);
        if (workspace_.tab == Tab::genotype) genotype_.draw(workspace_);
        if (workspace_.tab == Tab::evolve) evolve_.draw(workspace_);
        if (workspace_.tab == Tab::gallery && gallery_.draw(workspace_, renderer_))
            choose_files({workspace_, window_, files_, genotype_, recorder_, help_}, false);
        if (workspace_.tab == Tab::breed) draw_breed_controls(workspace_, parent_view_);
        if (workspace_.tab == Tab::world) draw_world_panel(workspace_, world_form_);
        if (workspace_.tab == Tab::life) life_.draw(workspace_);
        ImGui::End();
    }

    Window& window_;
    Renderer& renderer_;
    Workspace workspace_;
    Recorder recorder_;
    FileDialog files_;
    GenotypePanel genotype_;
    EvolvePanel evolve_;
    GalleryPanel gallery_;
    CodeView parent_view_;
    SettingsForm world_form_;
    StagePanel stage_;
    BenchView bench_;
    HelpWindow help_;
    LifePanel life_;
    LifeView life_view_;
    BrainChart brain_chart_;
    GameBrainPanel game_brain_;
    std::vector<Action> actions_;
    float side_width_ = 390;
    float brain_height_ = 236;
};

}  // namespace

std::unique_ptr<Studio> Studio::open(Window& window, Renderer& renderer, StudioOptions options) {
    return std::make_unique<Panels>(window, renderer, std::move(options));
}

}  // namespace phasmid
