#include "engine/report/plot.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr double letter_width = 7;  // A generous mean for 13 px type, as the reader's font is not known.
constexpr int y_ticks = 5;
constexpr std::string_view frame_colour = "#555b62";
constexpr std::string_view grid_colour = "#e6e8eb";

double width_of(std::string_view text) {
    return letter_width * static_cast<double>(count_characters(text));
}

std::string cut_to(std::string_view text, double width) {
    return shortened(text, static_cast<std::size_t>(width / letter_width));
}

bool is_drawable(PlotPoint point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

Markup svg_text(PlotPoint at, std::string_view anchor, const std::string& text) {
    return element("text", {{"x", at.x}, {"y", at.y + 4.5}, {"text-anchor", anchor}}, text);
}

Markup upright_text(PlotPoint at, const std::string& text) {
    return element("g", {{"transform", fmt::format("translate({:.1f} {:.1f}) rotate(-90)", at.x, at.y)}},
                   svg_text({}, "middle", text));
}

Markup svg_rule(PlotPoint from, PlotPoint to, std::string_view colour) {
    return leaf("line", {{"x1", from.x}, {"y1", from.y}, {"x2", to.x}, {"y2", to.y}, {"stroke", colour}});
}

Markup svg_rect(PlotPoint corner, PlotPoint size, unsigned colour) {
    return leaf(
        "rect",
        {{"x", corner.x}, {"y", corner.y}, {"width", size.x}, {"height", size.y}, {"fill", css_colour(colour)}});
}

double tick_width(const Scale& scale) {
    double width = 0;
    for (const double tick : scale.ticks(y_ticks)) width = std::max(width, width_of(readable(tick, 6)));
    return width;
}

}  // namespace

Plot::Plot(PlotFrame frame) : frame_(std::move(frame)) {
    const bool has_rows = !frame_.rows.empty();
    const auto rows = static_cast<double>(frame_.rows.size());
    if (has_rows) frame_.y = {.scale = {-0.5, rows - 0.5}, .is_exact = true};
    if (!frame_.y.is_exact) frame_.y.scale = frame_.y.scale.rounded(y_ticks);
    left_ = has_rows ? 0 : 36 + tick_width(frame_.y.scale);
    for (std::string& row : frame_.rows) {
        row = cut_to(row, 0.45 * frame_.width);
        left_ = std::max(left_, 14 + width_of(row));
    }
    right_ = frame_.width - (frame_.heat ? 62 + tick_width(frame_.heat->scale) : 28);
    if (!frame_.x.is_exact) frame_.x.scale = frame_.x.scale.rounded(x_ticks());

    draw_legend();
    bottom_ = top_ + (has_rows ? rows * frame_.row_height : 150 + 0.18 * frame_.width);
    if (frame_.is_square) bottom_ = top_ + right_ - left_;
    if (has_rows) {
        draw_rows();
    } else {
        draw_y_axis();
    }
    draw_x_axis();
    if (frame_.heat) draw_heat_key();
}

void Plot::line(std::span<const PlotPoint> points, const Pen& pen) {
    marks_ += leaf("polyline", {{"points", point_list(points)},
                                {"fill", "none"},
                                {"stroke", css_colour(pen.colour)},
                                {"stroke-width", pen.size},
                                {"stroke-opacity", pen.opacity},
                                {"stroke-linejoin", "round"}});
}

void Plot::area(std::span<const PlotPoint> outline, const Pen& pen) {
    marks_ += leaf("polygon",
                   {{"points", point_list(outline)}, {"fill", css_colour(pen.colour)}, {"fill-opacity", pen.opacity}});
}

void Plot::dot(PlotPoint at, const Pen& pen, const std::string& tip, bool is_hollow) {
    if (!is_drawable(at)) return;
    const std::string colour = css_colour(pen.colour);
    marks_ += element("circle",
                      {{"cx", place(at).x},
                       {"cy", place(at).y},
                       {"r", pen.size},
                       {"fill", is_hollow ? "#ffffff" : colour},
                       {"stroke", is_hollow ? colour : "#ffffff"},
                       {"stroke-width", is_hollow ? 1.4 : 0.6},
                       {"opacity", pen.opacity}},
                      element("title", tip));
}

void Plot::strokes(PlotPoint at, std::span<const PlotPoint> ends, const Pen& pen) {
    const PlotPoint origin = place(at);
    std::string path;
    for (std::size_t i = 0; i < ends.size(); ++i)
        path += fmt::format("{}{:.1f} {:.1f}", i % 2 == 0 ? 'M' : 'L', origin.x + ends[i].x, origin.y - ends[i].y);
    marks_ += leaf("path", {{"d", path},
                            {"fill", "none"},
                            {"stroke", css_colour(pen.colour)},
                            {"stroke-width", pen.size},
                            {"stroke-linecap", "round"}});
}

void Plot::box(PlotPoint corner, PlotPoint opposite, const Pen& pen, const std::string& tip) {
    if (!is_drawable(corner) || !is_drawable(opposite)) return;
    const PlotPoint a = place(corner);
    const PlotPoint b = place(opposite);
    marks_ += element("rect",
                      {{"x", std::min(a.x, b.x)},
                       {"y", std::min(a.y, b.y)},
                       {"width", std::abs(a.x - b.x)},
                       {"height", std::abs(a.y - b.y)},
                       {"fill", css_colour(pen.colour)},
                       {"fill-opacity", pen.opacity}},
                      element("title", tip));
}

Markup Plot::svg(const std::string& title) const {
    const double height = std::ceil(bottom_ + 48);
    return element("svg",
                   {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", frame_.width},
                    {"height", height},
                    {"viewBox", fmt::format("0 0 {} {}", frame_.width, height)},
                    {"role", "img"},
                    {"aria-label", title},
                    {"font-family", "Helvetica, Arial, Inter, sans-serif"},
                    {"font-size", 13},
                    {"fill", "#24292e"}},
                   svg_rect({}, {frame_.width, height}, 0xFFFFFF) + marks_);
}

PlotPoint Plot::place(PlotPoint data) const {
    const double up = frame_.y.scale.share(data.y);
    return {std::lerp(left_, right_, frame_.x.scale.share(data.x)),
            std::lerp(bottom_, top_, frame_.rows.empty() ? up : 1 - up)};
}

std::string Plot::point_list(std::span<const PlotPoint> points) const {
    std::string list;
    for (const PlotPoint point : points) {
        if (is_drawable(point)) list += fmt::format("{:.1f},{:.1f} ", place(point).x, place(point).y);
    }
    return list;
}

int Plot::x_ticks() const {
    return static_cast<int>((right_ - left_) / 200) + 3;
}

void Plot::draw_legend() {
    const double start = frame_.rows.empty() ? left_ : 8;
    double widest = 0;
    double in_one_line = 0;
    for (const LegendItem& item : frame_.legend) {
        widest = std::max(widest, width_of(item.name));
        in_one_line += 40 + width_of(item.name);
    }
    const bool needs_columns = start + in_one_line - 20 > frame_.width;
    PlotPoint at{start, 12};
    for (const LegendItem& item : frame_.legend) {
        const std::string name = cut_to(item.name, frame_.width - start - 24);
        const double room = needs_columns ? widest : width_of(name);
        if (at.x > start && at.x + 20 + room > frame_.width) at = {start, at.y + 19};
        marks_ += svg_rect({at.x, at.y - 2}, {15, 4}, item.colour) + svg_text({at.x + 20, at.y}, "start", name);
        at.x += 40 + room;
    }
    top_ = frame_.legend.empty() ? 12 : at.y + 20;
}

void Plot::draw_x_axis() {
    for (const double tick : frame_.x.scale.ticks(x_ticks())) {
        const double x = place({tick, 0}).x;
        if (!frame_.rows.empty()) marks_ += svg_rule({x, top_}, {x, bottom_}, grid_colour);
        marks_ += svg_rule({x, bottom_}, {x, bottom_ + 4}, frame_colour);
        marks_ += svg_text({x, bottom_ + 15}, "middle", readable(tick, 6));
    }
    marks_ += svg_rule({left_, bottom_}, {right_, bottom_}, frame_colour);
    marks_ += svg_text({(left_ + right_) / 2, bottom_ + 36}, "middle", cut_to(frame_.x.title, right_ - left_ + 40));
}

void Plot::draw_y_axis() {
    for (const double tick : frame_.y.scale.ticks(y_ticks)) {
        const double y = place({0, tick}).y;
        marks_ += svg_rule({left_, y}, {right_, y}, grid_colour) + svg_rule({left_ - 4, y}, {left_, y}, frame_colour);
        marks_ += svg_text({left_ - 8, y}, "end", readable(tick, 6));
    }
    marks_ += svg_rule({left_, top_}, {left_, bottom_}, frame_colour);
    marks_ += upright_text({11, (top_ + bottom_) / 2}, cut_to(frame_.y.title, bottom_ - top_ + 20));
}

void Plot::draw_rows() {
    for (std::size_t i = 0; i < frame_.rows.size(); ++i) {
        const double y = place({0, static_cast<double>(i)}).y;
        if (i % 2 == 0)
            marks_ += svg_rect({left_, y - frame_.row_height / 2}, {right_ - left_, frame_.row_height}, 0xF7F8F9);
        marks_ += svg_text({left_ - 10, y}, "end", frame_.rows[i]);
    }
}

void Plot::draw_heat_key() {
    constexpr int shades = 48;
    const double height = (bottom_ - top_) / shades;
    for (int i = 0; i < shades; ++i)
        marks_ += svg_rect({right_ + 16, top_ + i * height}, {12, height + 0.5}, heat_colour(1 - (i + 0.5) / shades));
    const Scale& scale = frame_.heat->scale;
    for (const double tick : scale.ticks(y_ticks))
        marks_ += svg_text({right_ + 33, std::lerp(bottom_, top_, scale.share(tick))}, "start", readable(tick, 6));
    marks_ += upright_text({frame_.width - 12, (top_ + bottom_) / 2}, frame_.heat->title);
}

}  // namespace phasmid
