#include "engine/report/report.h"

#include "base/format.h"
#include "cli/console.h"

#ifdef PHASMID_VIEWER
#include "render/play/film.h"
#endif

namespace phasmid {
namespace {

Portraitist make_portraitist() {
#ifdef PHASMID_VIEWER
    return [](const Model& model, const Settings& settings) {
        const Shot shot{.width = 448, .height = 320, .time = settings.simulation.trial.duration / 2};
        // With company, it would be too small to make out.
        SimulationSettings alone = settings.simulation;
        alone.contest = {};
        alone.home = {};
        alone.target = {};
        return photograph(model, alone, settings.seed, shot).and_then(encode_png);
    };
#else
    return {};
#endif
}

Status write_figures(const Arguments& arguments, const std::vector<ReportFile>& files) {
    const std::filesystem::path folder = arguments.figures;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    for (const ReportFile& file : files) {
        if (Status status = write_result_to(folder / file.name, file.contents, arguments); !status) return status;
    }
    return {};
}

}  // namespace

Exit report_command(const Arguments& arguments) {
    const Result<Report> report = make_report(arguments.inputs, {arguments.threads, make_portraitist()});
    if (!report) return complain(report.error());
    warn(report->warnings);
    const Status figures = arguments.figures.empty() ? Status{} : write_figures(arguments, report->files);
    return write_result(report->html, arguments, figures ? Exit::done : complain(figures.error()));
}

}  // namespace phasmid
