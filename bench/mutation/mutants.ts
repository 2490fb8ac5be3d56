import { type Node, parseSync, Visitor } from "oxc-parser";

/** One small change to a source text. */
export interface Mutant {
  start: number;
  end: number;
  replacement: string;
}

const operators: Record<string, string[]> = {
  "===": ["!=="],
  "!==": ["==="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "+": ["-"],
  "-": ["+"],
  "&&": ["||"],
  "||": ["&&"],
  "??": ["&&"],
};

const opposites = new Map(
  [
    ["some", "every"],
    ["find", "findLast"],
    ["findIndex", "findLastIndex"],
    ["min", "max"],
    ["startsWith", "endsWith"],
    ["toLowerCase", "toUpperCase"],
  ].flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]),
);
const droppable = new Set(["filter", "slice", "trim", "replace", "replaceAll"]);

/** The mutants of a JavaScript module: of its operators, conditions, literals, method calls and statements. */
export function mutantsOf(source: string): Mutant[] {
  const mutants = new Map<string, Mutant>();
  const text = ({ start, end }: Node): string => source.slice(start, end);
  const swap = ({ start, end }: Node, ...replacements: string[]): void => {
    for (const replacement of replacements) mutants.set(`${start} ${end} ${replacement}`, { start, end, replacement });
  };
  const operate = (node: Node & { left: Node; operator: string; right: Node }): void =>
    swap(
      node,
      ...(operators[node.operator] ?? []).map((other) => `((${text(node.left)}) ${other} (${text(node.right)}))`),
    );

  new Visitor({
    BinaryExpression: operate,
    LogicalExpression(node) {
      operate(node);
      swap(node, `(${text(node.left)})`, `(${text(node.right)})`);
    },
    IfStatement: ({ test }) => swap(test, "true", "false"),
    ConditionalExpression: ({ test }) => swap(test, "true", "false"),
    UnaryExpression: (node) => node.operator === "!" && swap(node, `(${text(node.argument)})`),
    ExpressionStatement: (node) => swap(node, ";"),
    CallExpression(node) {
      const { callee } = node;
      if (callee.type !== "MemberExpression") return;
      const name = text(callee.property);
      const opposite = opposites.get(name);
      if (opposite) swap(callee.property, opposite);
      if (droppable.has(name)) swap(node, text(callee.object));
    },
    Literal(node) {
      if ("regex" in node) {
        const { pattern, flags } = node.regex;
        const unanchored = [pattern.replace(/^\^/, ""), pattern.replace(/\$$/, "")].filter((each) => each !== pattern);
        swap(node, ...["(?!)", ...unanchored].map((each) => `/${each}/${flags}`));
      } else if (typeof node.value === "boolean") swap(node, `${!node.value}`);
      else if (typeof node.value === "number") swap(node, `${node.value + 1}`);
      else if (typeof node.value === "string" && !node.value.startsWith("./") && !node.value.startsWith("../")) {
        swap(node, node.value === "" ? '"mutant"' : '""');
      }
    },
  }).visit(parseSync("module.js", source).program);
  return [...mutants.values()].sort((a, b) => a.start - b.start);
}
