/**
 * What every page shares. The classes `good`, `bad`, `warn` and `quiet` set the colours `--ink` and `--wash` of a
 * `.banner`, a `.card` or a `.tag`.
 */
export const pageStyles = `
:root {
  color-scheme: light dark;
  --page: light-dark(#fff, #12151a); --panel: light-dark(#f5f6f8, #1b2027); --line: light-dark(#d5d9e0, #353c47);
  --text: light-dark(#1a1e24, #e6e9ee); --soft: light-dark(#565f6c, #a3adba); --link: light-dark(#0b57c2, #82b4ff);
  --ink: var(--soft); --wash: var(--panel);
}
.good { --ink: light-dark(#14672f, #6fd68f); --wash: light-dark(#e8f6ec, #15291d); }
.bad { --ink: light-dark(#b3181f, #ff9592); --wash: light-dark(#fdeceb, #38191b); }
.warn { --ink: light-dark(#7a4f00, #f0c05a); --wash: light-dark(#fff4d6, #322810); }
.quiet { --ink: var(--soft); --wash: var(--panel); }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 72rem; margin: auto; padding: 1.5rem 1.5rem 4rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; color: var(--ink); }
h2 { margin: 2.5rem 0 .6rem; font-size: 1.25rem; }
h3 { margin: 1.25rem 0 .4rem; font-size: 1rem; }
p, ul { margin: .4rem 0; }
a { color: var(--link); }
code, pre { font: .87em/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
pre { margin: .5rem 0; white-space: pre-wrap; }
small, .soft { color: var(--soft); }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px; }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin-top: .9rem; }
.banner { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: center; padding: 1.25rem 1.5rem;
  border: 1px solid var(--ink); border-radius: 8px; background: var(--wash); }
.banner > :first-child { flex: 1 1 20rem; min-width: 0; }
.figure { flex: 0 1 13rem; align-self: start; }
.figure > * { display: block; }
.figure strong { font-size: 2rem; line-height: 1.2; }
.card { margin: .75rem 0; padding: .8rem 1rem; border: 1px solid var(--line); border-left: 4px solid var(--ink); border-radius: 6px; }
.card h3 { margin-top: 0; }
.tag { padding: .05rem .45rem; border-radius: 4px; background: var(--wash); color: var(--ink); font-size: .85rem; font-weight: 600; white-space: nowrap; }
table { border-collapse: collapse; }
.scroll { overflow-x: auto; }
.list { width: 100%; }
.list :is(th, td) { padding: .35rem 1rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
.list td:last-child { overflow-wrap: anywhere; min-width: 12rem; }
thead th { color: var(--soft); font-size: .85rem; font-weight: 600; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .25rem 1.25rem; margin: .5rem 0; }
dt { color: var(--soft); }
dd { margin: 0; }
@media (max-width: 58rem) { .banner > :first-child { flex-basis: 100%; } }
@media (max-width: 40rem) { main { padding: .75rem; } dl { display: block; } dd { margin-bottom: .4rem; } }
@media print {
  :root { color-scheme: light; }
  body { font-size: 10pt; }
  main { max-width: none; padding: 0; }
  nav { display: none; }
  .scroll { overflow: visible; }
  .card, tr { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
}
`;
