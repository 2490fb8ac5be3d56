export const styles = `
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; padding: 0; list-style: none; color: var(--soft); font-size: .85rem; }
.matrix { width: 100%; margin: .5rem 0; border-collapse: separate; border-spacing: 0; }
.matrix :is(th, td) { padding: 3px 2px; border-bottom: 1px solid var(--line); text-align: center; }
.matrix thead th { position: sticky; top: 0; padding-block: .4rem; background: var(--page); vertical-align: bottom; }
.matrix th:first-child { min-width: 9rem; max-width: 20rem; padding-right: 1rem; text-align: left; overflow-wrap: anywhere; }
.matrix tbody tr:hover { background: var(--panel); }
.matrix .score { padding-inline: .6rem; text-align: right; font-variant-numeric: tabular-nums; }
.score.bad { color: var(--ink); font-weight: 700; }
.many .route span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.cell { width: 2rem; height: 1.75rem; padding: 0; border: 1px solid transparent; border-radius: 5px; background: var(--wash);
  color: var(--ink); font: inherit; cursor: pointer; scroll-margin-top: 8rem; }
.cell:hover, .cell.warn { border-color: var(--ink); }
.cell.warn { font-weight: 700; }
.cell.bad { background: var(--ink); color: var(--page); font-weight: 700; }
.cell.absent { background: none; }
[popover] { width: min(56rem, 94vw); max-height: 86vh; padding: .25rem 1.5rem 1.25rem; border: 1px solid var(--line); border-radius: 10px;
  background: var(--page); color: var(--text); text-align: left; }
[popover]::backdrop { background: #0008; }
[popover] h4 { margin: .9rem 0 0; font-size: .9rem; }
.close { float: right; margin: 1.1rem 0 0 1rem; padding: .1rem .7rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--panel); color: inherit; font: inherit; cursor: pointer; }
.frame ~ p { margin: .15rem 0; font-size: .85rem; }
.steps { margin: .4rem 0 .7rem; padding: .4rem 0; border-radius: 6px; background: var(--panel); list-style: none;
  font: .85rem/1.6 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
.steps li { padding: 0 .75rem 0 9.25rem; overflow-wrap: anywhere; }
.steps span { float: left; margin-left: -8.5rem; color: var(--soft); font-family: system-ui, sans-serif; }
.steps .breaks { background: var(--wash); }
.steps b { color: var(--ink); white-space: nowrap; }
.map, .branches, .chips { margin: 0; padding: 0; list-style: none; }
.map { margin-bottom: 1rem; }
.agent { padding: .3rem .8rem .7rem; border: 1px solid var(--line); border-radius: 8px; }
.leak > .agent { border: 2px solid var(--ink); }
.branches { margin-left: 1.5rem; }
.branches > li { position: relative; padding: .75rem 0 0 1.75rem; }
.branches > li:not(:last-child) { background: linear-gradient(var(--soft), var(--soft)) 0 0 / 1px 100% no-repeat; }
.branches > li::before { content: ""; position: absolute; top: 0; left: 0; width: 1.75rem; height: 2.2rem;
  border: solid var(--ink); border-width: 0 0 1px 1px; }
.branches > .leak::before { border-width: 0 0 3px 3px; }
.chips { display: flex; flex-wrap: wrap; gap: .35rem; }
.chip { max-width: 100%; padding: .1rem .55rem; border: 1px dashed var(--line); border-radius: 6px; }
.chip small { margin-left: .5rem; color: var(--ink); }
.chip.action { border: 1px solid var(--ink); background: var(--wash); }
.chip.action code, .chip.leak small { font-weight: 700; }
@media screen and (max-width: 68rem) { .frame { overflow-x: auto; } }
@media screen and (max-width: 40rem) { .steps li { padding-left: .75rem; } .steps span { display: block; float: none; margin: 0; } }
@media print {
  .on-screen { display: none; }
  .matrix thead th { position: static; }
  .matrix th:first-child { min-width: 6rem; }
  .matrix :is(th, td), .matrix .score { padding-inline: 1px; }
  .cell { width: 1.3rem; height: 1.3rem; }
  .cell.bad { border: 2px solid; background: none; color: var(--ink); }
}
`;
