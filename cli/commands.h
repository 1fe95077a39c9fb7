// The commands, once their arguments are parsed. Results go to standard output, all else to standard error.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file.h"
#include "cli/signals.h"
#include "engine/run/cluster/launcher.h"
#include "engine/run/inputs.h"
#include "engine/run/sweep/plan.h"

namespace phasmid {

enum class Exit { done = 0, bad_input = 1, bad_usage = 2, stopped = 3 };

/// The options of `view` and `render`.
struct Picture {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<double> scale;
    std::optional<double> time;
    std::optional<double> duration;
    std::optional<int> frames_per_second;
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<double> distance;
    bool fixed = false;
    bool sticks = false;
    bool axes = false;
    bool trail = false;
    bool centre = false;
    bool contacts = false;
};

/// The arguments of all commands; each reads its own.
struct Arguments {
    Signals* signals = nullptr;
    const ReadLog* inputs_read = nullptr;  ///< All that the command has read so far, which it must not replace.

    std::vector<std::string> inputs;
    std::optional<std::string> pick;
    std::optional<std::string> against;
    std::optional<std::string> pick_opponent;
    SettingLayers layers;
    int threads = 0;
    bool json = false;
    std::string output;
    Picture picture;

    std::vector<std::string> experiments;  // run
    std::string folder;                    // run, resume, sweep
    std::optional<double> time_limit;      // run, resume, sweep; in seconds
    bool alone = false;                    // run, resume, sweep
    std::string sweep;                     // sweep
    Shard shard;                           // sweep
    std::string figures;                   // report
    std::optional<int> steps;              // trace
    bool parts = false;                    // trace
    bool velocities = false;               // trace
    bool contacts = false;                 // trace
    int count = 10;                        // mutate
    int mutations = 1;                     // mutate
    std::string format;                    // convert
    std::string name;                      // new
    std::string base;                      // new
    std::string topic;                     // reference

    [[nodiscard]] Launch launch() const { return alone ? Launch{} : find_launch(); }
};

Exit new_command(const Arguments& arguments);
Exit run_command(const Arguments& arguments);
Exit resume_command(const Arguments& arguments);
Exit sweep_command(const Arguments& arguments);
Exit report_command(const Arguments& arguments);
Exit check_command(const Arguments& arguments);
Exit eval_command(const Arguments& arguments);
Exit audit_command(const Arguments& arguments);
Exit match_command(const Arguments& arguments);
Exit trace_command(const Arguments& arguments);
Exit mutate_command(const Arguments& arguments);
Exit convert_command(const Arguments& arguments);
Exit view_command(const Arguments& arguments);
Exit render_command(const Arguments& arguments);
Exit reference_command(const Arguments& arguments);

}  // namespace phasmid
