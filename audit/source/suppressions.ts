import type { Node } from "oxc-parser";
import { childrenOf } from "../evaluation/expressions.ts";
import type { Module, Site } from "./module.ts";

const directive = /(?:canary-ignore:\s*([\w-]+)|ax-audit-ignore:\s*control-no-approval-gate\b)[\s,:–—-]*([^\r\n]*)/g;

interface Suppression {
  /** Undefined for every rule. */
  rule: string | undefined;
  justification: string;
  lines: [first: number, last: number];
}

const byModule = new WeakMap<Module, Suppression[]>();

/** The reason given by a comment that suppresses this rule at any of the sites. */
export function justificationFor(rule: string, sites: Site[]): string | undefined {
  for (const { module, start } of sites) {
    if (!byModule.has(module)) byModule.set(module, module.text.includes("-ignore:") ? suppressionsIn(module) : []);
    const covers = ({ lines: [first, last] }: Suppression) => module.line(start) >= first && module.line(start) <= last;
    const found = byModule.get(module)!.find((it) => (it.rule ?? rule) === rule && covers(it));
    if (found) return found.justification;
  }
  return undefined;
}

function suppressionsIn(module: Module): Suppression[] {
  return module.comments.flatMap((comment) =>
    Array.from(comment.value.matchAll(directive), ([, rule, reason]): Suppression => {
      const [start, end] = reachOf(module, comment.start, comment.end);
      return {
        rule,
        justification: reason?.trim() || "No reason given",
        lines: [module.line(start), module.line(end)],
      };
    }),
  );
}

/** A comment after code covers its line. One on its own covers what follows it, and one in JSX its whole component. */
function reachOf({ text, program }: Module, start: number, end: number): [number, number] {
  const around: Node[] = [];
  for (
    let node: Node | undefined = program;
    node;
    node = childrenOf(node).find((it) => it.start <= start && it.end >= end)
  )
    around.push(node);
  const component = around.at(-1)?.type === "JSXEmptyExpression" ? around[1] : undefined;
  if (component) return [component.start, component.end];
  if (text.slice(text.lastIndexOf("\n", start) + 1, start).trim()) return [start, start];
  const next = childrenOf(around.at(-1)!)
    .filter((it) => it.start >= end)
    .sort((a, b) => a.start - b.start)[0];
  return [start, next?.end ?? end];
}
