// A chart as SVG: a frame with axes and a legend, and marks placed by their data. It uses no style sheet, so it looks
// the same in a page, a drawing program or a paper.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/markup.h"
#include "engine/report/scale.h"

namespace phasmid {

inline constexpr double wide_plot = 940;
inline constexpr double half_plot = 460;

struct PlotAxis {
    std::string title;
    Scale scale;
    bool is_exact = false;  ///< Otherwise it is widened to whole ticks.
};

struct LegendItem {
    std::string name;
    unsigned colour = 0;
};

struct PlotFrame {
    double width = half_plot;
    PlotAxis x;
    PlotAxis y;
    std::vector<std::string> rows;  ///< If there are any they replace `y`. Row i is at y = i, from the top.
    double row_height = 20;
    std::vector<LegendItem> legend;
    std::optional<PlotAxis> heat;  ///< Adds the key to `heat_colour`.
    bool is_square = false;
};

struct PlotPoint {
    double x = 0;
    double y = 0;
};

struct Pen {
    unsigned colour = 0;
    double size = 1;  ///< A line's width or a dot's radius, in pixels.
    double opacity = 1;
};

/// Points that are not finite are left out. A `tip` is shown under the pointer.
class Plot {
public:
    explicit Plot(PlotFrame frame);

    void line(std::span<const PlotPoint> points, const Pen& pen);
    void area(std::span<const PlotPoint> outline, const Pen& pen);
    void dot(PlotPoint at, const Pen& pen, const std::string& tip, bool is_hollow = false);
    /// Pairs of points, in pixels from `at` with y upwards.
    void strokes(PlotPoint at, std::span<const PlotPoint> ends, const Pen& pen);
    void box(PlotPoint corner, PlotPoint opposite, const Pen& pen, const std::string& tip);

    [[nodiscard]] Markup svg(const std::string& title) const;

private:
    [[nodiscard]] PlotPoint place(PlotPoint data) const;
    [[nodiscard]] std::string point_list(std::span<const PlotPoint> points) const;
    [[nodiscard]] int x_ticks() const;
    void draw_legend();
    void draw_x_axis();
    void draw_y_axis();
    void draw_rows();
    void draw_heat_key();

    PlotFrame frame_;
    double left_ = 0;  ///< These four bound the data, in pixels.
    double right_ = 0;
    double top_ = 0;
    double bottom_ = 0;
    Markup marks_;
};

}  // namespace phasmid
