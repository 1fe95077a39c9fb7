#include "engine/report/page.h"

#include <cmath>
#include <utility>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "engine/report/style.h"
#include "engine/store/player/page.h"

namespace phasmid {
namespace {

Markup framed(const Exhibit& exhibit, const Markup& downloads, const Markup& content) {
    return element("figure", styled("div", "bar", element("h4", exhibit.title) + downloads) +
                                 styled("div", "body", content) + element("figcaption", exhibit.caption)) +
           "\n";
}

Markup table_row(std::string_view tag, std::string_view layout, const Cells& cells) {
    Markup row;
    for (std::size_t i = 0; i < cells.size(); ++i)
        row += i < layout.size() && layout[i] == 'n' ? styled(tag, "n", cells[i]) : element(tag, cells[i]);
    return element("tr", row) + "\n";
}

}  // namespace

Markup Exhibits::chart(const Exhibit& exhibit, const Plot& plot) {
    const Markup svg = plot.svg(exhibit.title);
    const Markup picture = download(exhibit, "svg", svg.source() + "\n");
    return framed(exhibit, picture + download(exhibit, "csv", write_csv(exhibit.data)), svg);
}

Markup Exhibits::table(const Exhibit& exhibit, const Markup& shown) {
    return framed(exhibit, download(exhibit, "csv", write_csv(exhibit.data)), shown);
}

Markup Exhibits::download(const Exhibit& exhibit, std::string_view ending, std::string contents) {
    const std::string name = fmt::format("{}{}.{}", prefix, exhibit.name, ending);
    const std::string url = data_url(ending == "svg" ? "image/svg+xml" : "text/csv;charset=utf-8", contents);
    files.push_back({name, std::move(contents)});
    return element("a", {{"download", name}, {"href", url}}, ending);
}

Markup html_table(std::string_view layout, const Cells& heading, const std::vector<Cells>& rows) {
    Markup body;
    for (const Cells& row : rows) body += table_row("td", layout, row);
    return element("table", element("thead", table_row("th", layout, heading)) + element("tbody", body));
}

Markup styled(std::string_view name, std::string_view style, const Markup& content) {
    return element(name, {{"class", style}}, content);
}

Markup folded(const Markup& summary, const Markup& content) {
    return element("details", element("summary", summary) + content) + "\n";
}

Markup titled(const std::string& title, const Markup& content) {
    return content.source().empty() ? content : element("h3", title) + content;
}

Markup notice(const Markup& text, const Markup& items) {
    if (items.source().empty()) return {};
    return styled("div", "notice", element("b", "Not every run counts. ") + text + element("ul", items));
}

std::string html_page(const std::string& title, const Markup& subtitle, const Markup& main) {
    const Markup header = styled("p", "brand", "Phasmid report") + element("h1", title) + subtitle;
    const Markup maker = styled("p", "dim", fmt::format("Made by Phasmid {}.", version()));
    return html_document(title + " · Phasmid report",
                         fmt::format("Phasmid {}, report format {}", version(), report_format_version),
                         "img-src data:; script-src " + player_script_source(), report_style,
                         element("header", element("div", header)) + element("main", main + maker));
}

std::string finite_cell(double number) {
    return std::isfinite(number) ? format_real(number) : "";
}

}  // namespace phasmid
