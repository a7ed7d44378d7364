#pragma once

namespace muster::reports {

/// A side's colour is `--side`. It marks and never letters, so that any colour leaves the page readable.
inline constexpr auto webPageStyle = R"(
:root { color-scheme: light dark; --paper: #f4f1ea; --card: #fffefb; --ink: #20242b; --quiet: #5d6169;
  --line: #e0dbcf; --shade: #f1ede3; --side: #8a8577; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --card: #1e2229; --ink: #e8e6e1; --quiet: #a7abb3; --line: #363b45; --shade: #292e37; }
  svg, .bar span { filter: brightness(1.5); }
}
* { box-sizing: border-box; }
body { background: var(--paper); color: var(--ink); font: 16px/1.5 Lato, system-ui, sans-serif; margin: 0;
  overflow-wrap: break-word; padding: 2rem 1rem; }
article { background: var(--card); border-radius: 8px; box-shadow: 0 1px 4px #0003; margin: auto;
  max-width: 56rem; overflow: hidden; }
article.wide { max-width: 90rem; }
header { background: #1f2733; border-bottom: 6px solid var(--side); color: #fff; padding: 1.8rem 2rem 1.4rem; }
header p { margin: 0; }
.body { padding: 0.6rem 2rem 2rem; }
h1, h2, h3, .summary, .dateline, .tally p, dd { font-family: "PT Serif", Georgia, serif; }
h1 { font-size: 2.3rem; line-height: 1.15; margin: 0.25rem 0; }
h2 { border-bottom: 2px solid var(--ink); font-size: 1.4rem; margin: 2.2rem 0 0.7rem; padding-bottom: 0.15rem; }
h3 { font-size: 1.12rem; margin: 1.5rem 0 0.4rem; }
h4 { font-size: 0.95rem; margin: 1.1rem 0 0.3rem; }
h2[style] { border-color: var(--side); }
h3[style], h4[style] { border-left: 5px solid var(--side); padding-left: 0.55rem; }
.campaign { color: #e6c478; font-size: 0.8rem; font-weight: bold; letter-spacing: 0.12em; text-transform: uppercase; }
.dateline { font-size: 1.15rem; }
header .reader { color: #cdd2da; font-size: 0.88rem; margin-top: 0.7rem; }
.reader strong { color: #fff; }
.cover { border-color: #e6c478; padding: 4.5rem 2rem 2rem; text-align: center; }
.cover h1 { font-size: clamp(2.2rem, 9vw, 4rem); margin: 0.8rem 0; }
.cover h1::after { border-top: 3px double #e6c478; content: ""; display: block; margin: 1.3rem auto; width: 7rem; }
.cover + .body .summary { margin: 1.6rem 0; text-align: center; }
.cover + .body h2 { font-size: 1.7rem; margin-top: 3.2rem; }
nav { display: flex; flex-wrap: wrap; font-size: 0.88rem; gap: 0.3rem 1.3rem; justify-content: center; margin-top: 3rem; }
@media (min-width: 56rem) { .cover + .body :is(td.name, td.name + .words) { min-width: 11.5rem; } }
nav a { color: #cdd2da; text-underline-offset: 0.25em; }
.summary { font-size: 1.2rem; margin: 1.2rem 0; }
small { color: var(--quiet); display: block; font-size: 0.84rem; font-weight: normal; }
.tallies { display: grid; gap: 0.8rem; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  margin: 1rem 0; }
.tally { background: var(--shade); border-radius: 6px; border-top: 5px solid var(--side); padding: 0.6rem 1rem 0.7rem; }
.tally p { font-size: 1.05rem; font-weight: bold; margin: 0; }
dl { display: flex; flex-wrap: wrap; gap: 0.2rem 1.4rem; margin: 0; }
dl div { display: flex; flex-direction: column-reverse; }
dt { color: var(--quiet); font-size: 0.8rem; }
dd { font-size: 1.5rem; font-weight: bold; line-height: 1.25; margin: 0; }
ul, ol { list-style: none; margin: 0; padding: 0; }
ul li { border-left: 3px solid var(--line); margin: 0.7rem 0; padding-left: 0.8rem; }
ul li[style] { border-color: var(--side); }
ul strong { display: block; font-size: 0.9rem; }
ol li { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; margin: 0.45rem 0; }
ol li > * { max-width: 100%; }
.bar { background: var(--shade); border-radius: 4px; flex-basis: 100%; }
.bar span { background: var(--side); border-radius: 4px; display: block; height: 8px; }
figure { color: var(--quiet); font-size: 0.8rem; margin: 1.2rem 0; }
.axes { display: flex; gap: 0.6rem; height: 8rem; }
.scale { display: flex; flex: 0 0 3.4rem; flex-direction: column-reverse; justify-content: space-between;
  line-height: 0; text-align: right; }
svg { flex: 1; height: 100%; min-width: 0; overflow: visible; }
svg line { stroke: var(--line); }
svg .men { stroke: var(--side); stroke-linecap: round; stroke-width: 2.5; }
svg circle { fill: var(--side); }
.days { display: flex; justify-content: space-between; margin: 0.3rem 0 0 4rem; }
.grid { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.93rem; width: 100%; }
th, td { border-bottom: 1px solid var(--line); padding: 0.3rem 0.5rem; text-align: left; vertical-align: baseline; }
thead th { color: var(--quiet); font-size: 0.76rem; vertical-align: bottom; }
tr { break-inside: avoid; }
.number { color: var(--quiet); white-space: nowrap; width: 1%; }
td.name { padding-left: calc(0.5rem + var(--depth, 0) * 0.7rem); }
.figure { font-variant-numeric: tabular-nums; text-align: right; }
td.figure, .folds td.term { white-space: nowrap; }
.figure + .words, .figure + .term { padding-left: 1.2rem; }
.total, .band { background: var(--shade); font-weight: bold; }
.total .words { font-weight: normal; }
.band th { box-shadow: inset 5px 0 var(--side); padding-left: 0.9rem; }
@media (max-width: 40rem) {
  body { padding: 0; }
  article { border-radius: 0; }
  header { padding: 1.3rem 1rem 1rem; }
  .body { padding: 0.2rem 1rem 2rem; }
  h1 { font-size: 1.8rem; }
  dl { column-gap: 0.8rem; }
  dt { font-size: 0.7rem; }
  dd { font-size: 1.25rem; }
  .tally { padding-inline: 0.7rem; }
  .folds thead, .folds td:empty { display: none; }
  .folds, .folds tbody { display: block; }
  .folds tr { align-items: baseline; border-bottom: 1px solid var(--line); display: flex; flex-wrap: wrap;
    gap: 0 0.7rem; padding: 0.4rem 0.4rem 0.4rem calc(0.4rem + var(--depth, 0) * 0.4rem); }
  .folds tr::after { content: ""; flex-basis: 100%; order: 1; }
  .folds td[class] { border: 0; font-size: 0.85rem; max-width: 100%; order: 2; padding: 0; width: auto; }
  .folds td[data-label]::before { color: var(--quiet); content: attr(data-label) " "; font-size: 0.8rem;
    font-weight: normal; }
  .folds td.words:last-child, .folds td.name + .words { flex-basis: 100%; }
  .folds td.number { order: 0; }
  .folds td.name { flex: 1; font-size: 1rem; font-weight: bold; min-width: 0; order: 0; padding: 0; }
  .folds td.chief { font-size: 1rem; font-weight: bold; order: 0; }
  .folds .band { padding: 0; }
  .folds .band th { border: 0; max-width: 100%; }
}
@media print {
  body { background: none; padding: 0; }
  article { box-shadow: none; print-color-adjust: exact; }
  nav { display: none; }
  h2, h3 { break-after: avoid; }
}
)";

} // namespace muster::reports
