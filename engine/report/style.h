// How a report's page looks, on a screen and in print.
#pragma once

#include <string_view>

namespace phasmid {

inline constexpr std::string_view report_style = R"css(
:root { --ink: #1f2428; --dim: #626b74; --line: #e1e4e6; --green: #35712a; --red: #b3362b; }
* { box-sizing: border-box; }
body { margin: 0; background: #f5f6f3; color: var(--ink); overflow-wrap: anywhere;
       font: 15px/1.5 Inter, system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
header { background: #1b1f24; color: #e4e8ec; }
header > div, main { max-width: 1060px; margin: auto; padding: 32px 24px; }
main { padding-top: 12px; }
header p { margin: 0; color: #aab3bd; }
header .brand { color: #93cf5b; font-size: 12px; font-weight: 600; letter-spacing: .12em; text-transform: uppercase; }
h1 { margin: 2px 0 4px; font-size: 34px; line-height: 1.2; letter-spacing: -.02em; }
nav { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 18px; }
nav a { padding: 3px 13px; border-radius: 14px; background: #2a3038; color: inherit; font-size: 13px; }
a { color: var(--green); text-decoration: none; }
a:hover { text-decoration: underline; }
h2 { margin: 48px 0 6px; font-size: 25px; letter-spacing: -.015em; }
h3 { margin: 32px 0 0; color: var(--green); font-size: 13px; letter-spacing: .08em; text-transform: uppercase; }
h4 { flex: 1; margin: 0; font-size: 15px; }
p { margin: 6px 0; }
code, pre { font: 13px/1.5 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
pre { margin: 10px 0 4px; white-space: pre-wrap; }
figure, details, .card, .notice { min-width: 0; margin: 14px 0 0; padding: 16px 18px; background: #fff;
                                  border: 1px solid var(--line); border-radius: 10px; }
details { padding-block: 10px; }
details figure { padding: 0; border: 0; }
summary { cursor: pointer; font-weight: 500; }
figcaption, .dim { color: var(--dim); font-size: 13px; }
figcaption { margin-top: 10px; }
.bar { display: flex; align-items: baseline; gap: 6px; margin-bottom: 10px; }
.bar a { padding: 1px 8px; border: 1px solid var(--line); border-radius: 5px; font-size: 11px; font-weight: 600;
         text-transform: uppercase; white-space: nowrap; }
.body { overflow-x: auto; }
svg { display: block; max-width: 100%; height: auto; margin: auto; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); column-gap: 14px; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums;
        overflow-wrap: break-word; }
th, td { padding: 6px 18px 6px 0; text-align: left; vertical-align: baseline; }
th { color: var(--dim); font-size: 12px; font-weight: 600; }
td { border-top: 1px solid var(--line); }
.n { text-align: right; white-space: nowrap; }
.badge { display: inline-flex; align-items: baseline; }
.swatch { flex: none; width: 10px; height: 10px; margin-right: 8px; border-radius: 3px; }
.good { color: var(--green); font-weight: 600; }
.bad { color: var(--red); font-weight: 600; }
.notice { background: #fff8e6; border-color: #ecd28c; }
.notice ul { margin: 6px 0 0; padding-left: 20px; font-size: 14px; }
.ancestors { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(215px, 100%), 1fr)); gap: 16px 12px;
             margin: 0; padding: 0; list-style: none; }
.ancestors img { display: block; width: 100%; height: auto; margin-bottom: 6px; border-radius: 7px; }
.facts { display: grid; grid-template-columns: repeat(auto-fill, minmax(130px, 1fr)); gap: 12px; margin: 12px 0 0; }
dt { color: var(--dim); font-size: 12px; }
dd { margin: 0; font-weight: 600; font-variant-numeric: tabular-nums; }
@media print {
    body, header, header p { background: none; color: var(--ink); }
    nav, .bar a { display: none; }
    figure, .card { break-inside: avoid; }
    h2, h3 { break-after: avoid; }
    .swatch { print-color-adjust: exact; }
}
)css";

}  // namespace phasmid
