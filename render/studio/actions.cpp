#include "render/studio/actions.h"

#include "base/file.h"
#include "base/text.h"

namespace phasmid {
namespace {

std::string shortcut_of(const KeyEvent& event) {
    std::string name = event.character == ' ' ? "Space" : std::string(1, to_upper(event.character));
    if (event.key == Key::del) name = "Delete";
    if (event.key == Key::f1) name = "F1";
    if (event.key == Key::f5) name = "F5";
    if (event.key == Key::f12) name = "F12";
    return std::string{event.command ? "Ctrl+" : ""} + (event.shift ? "Shift+" : "") + name;
}

void save_as(const ActionTargets& t) {
    t.files.show(t.workspace.shows_world() ? FileDialog::Purpose::save_world : FileDialog::Purpose::save,
                 t.workspace.document);
}

void save(const ActionTargets& t) {
    const Document& document = t.workspace.document;
    if (t.workspace.shows_world()) {
        t.workspace.save_world();
    } else if (document.can_save_unasked()) {
        t.workspace.check(t.workspace.save_document(document.file()));
    } else {
        save_as(t);
    }
}

void edit(const ActionTargets& t) {
    t.workspace.tab = Tab::genotype;
    t.editor.set_focus(true);
}

void start_afresh(const ActionTargets& t) {
    t.workspace.start_afresh();
    edit(t);
}

void frame_all(Workspace& workspace) {
    if (workspace.shows_world()) return workspace.ecosystem_view.frame_all();
    if (workspace.shows_bench() && workspace.document.model()) workspace.builder.frame(*workspace.document.model());
    workspace.stage.frame_all();
}

void paste(Workspace& workspace) {
    if (const char* text = ImGui::GetClipboardText()) workspace.document.editor.replace_all(trim(decode_text(text)));
}

}  // namespace

void Action::operator()() const {
    if (setting != nullptr) *setting = !*setting;
    if (run) run();
}

bool Action::answers(const KeyEvent& event, bool is_typing) const {
    if (is_typing && event.key == Key::character && !event.command) return false;
    return *shortcut != '\0' && shortcut_of(event) == shortcut;
}

void choose_files(const ActionTargets& targets, bool is_folder) {
    if (targets.window.is_page()) return targets.window.pick_files(is_folder);
    targets.files.show(is_folder ? FileDialog::Purpose::race : FileDialog::Purpose::open, targets.workspace.document);
}

std::vector<Action> make_actions(const ActionTargets& targets) {
    Workspace& w = targets.workspace;
    Stage& stage = w.stage;
    EcosystemView& life = w.ecosystem_view;
    const ActionTargets t = targets;
    const auto go_to = [&w](Tab tab) { return [&w, tab] { w.tab = tab; }; };
    constexpr bool group = true;
    // With neither a menu nor a key, an action is not offered.
    const bool is_page = t.window.is_page();
    const auto native = [&](const char* text) { return is_page ? "" : text; };
    return {
        {"File", "New", "Ctrl+N", [t] { start_afresh(t); }},
        {"File", "Open…", "Ctrl+O", [t] { choose_files(t, false); }},
        {"File", "Race a folder…", "", [t] { choose_files(t, true); }},
        {"File", "Save", "Ctrl+S", [t] { save(t); }, nullptr, group},
        {"File", "Save as…", "Ctrl+Shift+S", [t] { save_as(t); }},
        {"File", "Save a picture", "F12", [t] { t.recorder.take_photo(); }, nullptr, group},
        {native("File"), "Save a GIF", native("Ctrl+G"), [t] { t.recorder.toggle_gif(); }},
        {native("File"), "Start or stop recording", native("Shift+F12"), [t] { t.recorder.toggle_video(); }},
        {"File", "Export this life as glTF", "Ctrl+E", [&w] { w.export_life("gltf"); }},
        {"File", "Save a page to share", "Ctrl+Shift+E", [&w] { w.export_life("html"); }},
        {is_page ? "File" : "", "Copy link", is_page ? "Ctrl+Shift+L" : "",
         [t] { t.window.copy_link(t.workspace.own_pool()); }},
        {native("File"), "Quit", native("Ctrl+Q"), [t] { t.window.close(); }, nullptr, group},

        {"Edit", "Undo", "Ctrl+Z", [&w] { w.document.editor.undo(); }},
        {"Edit", "Redo", "Ctrl+Y", [&w] { w.document.editor.redo(); }},
        {"", "Redo", "Ctrl+Shift+Z", [&w] { w.document.editor.redo(); }},
        {"Edit", "Copy the genotype", "Ctrl+C", [&w] { ImGui::SetClipboardText(w.document.editor.text().c_str()); },
         nullptr, group},
        {"Edit", "Paste a genotype", "Ctrl+V", [&w] { paste(w); }},
        {"Edit", "Mutate", "Ctrl+M", [&w] { w.mutate(); }, nullptr, group},
        {"Edit", "Build with the mouse, or watch", "Ctrl+B", [&w] { w.toggle_building(); }, nullptr, group},
        {"Edit", "Mirror the selected limb", "", [&w] { w.mirror_selected(); }},
        {"Edit", "Delete the selected piece", "Delete",
         [&w] {
             if (w.tab == Tab::genotype) w.delete_selected();
         }},

        {"View", "Plain sticks", "P", {}, &stage.overlays.sticks},
        {"View", "Plain sticks with their axes", "A", {}, &stage.overlays.axes},
        {"View", "Trail", "T", {}, &stage.overlays.trail},
        {"View", "Centre of mass", "M", {}, &stage.overlays.centre},
        {"View", "Contacts", "C", {}, &stage.overlays.contacts},
        {"View",
         "Follow the creature",
         "L",
         {},
         w.shows_world() ? (life.selected() != nullptr ? &life.follows : &life.seeks_action) : &stage.follows,
         group},
        {"View", "Bring everything into view", "F", [&w] { frame_all(w); }},
        {"View", "Brain panel", "B", {}, &w.shows_brain, group},
        {"View", "Genotype", "Ctrl+1", [t] { edit(t); }, nullptr, group},
        {"View", "Evolve", "Ctrl+2", go_to(Tab::evolve)},
        {"View", "Gallery", "Ctrl+3", go_to(Tab::gallery)},
        {"View", "Breed", "Ctrl+4", go_to(Tab::breed)},
        {"View", "World", "Ctrl+5", go_to(Tab::world)},
        {"View", "Life", "Ctrl+6", go_to(Tab::life)},

        {"Run", "Play", "Space", {}, w.shows_world() ? &life.is_playing : &stage.is_playing},
        {"Run", "One step", ".", [&w] { w.shows_world() ? w.ecosystem_view.single_step() : w.stage.single_step(); }},
        {"Run", "Restart", "R", [&stage] { stage.restart(); }},
        {"Run", "Start, pause or continue evolving", "F5", [&w] { w.toggle_evolution(); }, nullptr, group},
        {"Run", "Evolve from this creature", "Shift+F5", [&w] { w.evolve_from_stage(); }},
        {"Run", "Keep my body, evolve its brain", "", [&w] { w.evolve_brain(); }},
        {"Run", "Race this creature", "", [&w] { w.race_own(); }},

        {"Help", "Tutorial", "F1", [t] { t.help.show(HelpWindow::tutorial); }},
        {"Help", "Keys", "", [t] { t.help.show(HelpWindow::keys); }},
    };
}

}  // namespace phasmid
