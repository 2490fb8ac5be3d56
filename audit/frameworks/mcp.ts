import type { App } from "../app.ts";
import type { Run } from "../evaluation/run.ts";
import {
  closuresOf,
  contentsOf,
  derive,
  literal,
  nothing,
  stated,
  stringOf,
  struct,
  structsOf,
  textOf,
  unknown,
  type Value,
} from "../evaluation/value.ts";
import { ask, resultOf } from "../questions.ts";
import type { Site } from "../source/module.ts";
import type { Framework } from "./framework.ts";
import { merged } from "./policy.ts";

export const mcp: Framework = {
  packages: /^(@modelcontextprotocol\/|fastmcp|mcp-handler)/,

  // Servers are often passed in as parameters, so their methods are known by name and shape.
  call({ app, run, callee, name, args, site, own }) {
    const [first = nothing, second = nothing] = args;
    const handler = args.at(-1) ?? nothing;
    if (
      (name === "registerTool" || callee.path.endsWith(".tool")) &&
      args.length > 1 &&
      closuresOf(handler).length > 0
    ) {
      const annotations = args
        .slice(2)
        .find((it) => structsOf(it).some(({ props }) => [...props.keys()].some((key) => key.endsWith("Hint"))));
      const about =
        name === "registerTool"
          ? second
          : struct({ description: second.kind === "literal" ? second : nothing, annotations: annotations ?? nothing });
      return app.define(run, merged(about, struct({ name: first, handler })), "mcp", site).value;
    }
    if (
      name === "setRequestHandler" &&
      /CallTool|tools\/call/.test(first.kind === "unknown" ? first.path : textOf(first))
    )
      return dispatcher(app, run, second, site);
    if (name === "getClientCapabilities") return resultOf(run, run.record({ label: name }, site));
    const elicits =
      /^(elicitInput|elicit)$/.test(name) ||
      (/^(sendRequest|request|send)$/.test(name) && stringOf(stated(first, "method")) === "elicitation/create");
    if (elicits && !callee.path.includes("inputRequired")) return ask(run, "elicitation", name, args, site);
    if (!own || (name !== "acceptedContent" && name !== "inputResponse")) return undefined;
    const answer = answerIn(first);
    if (answer.kind === "unknown") return derive(unknown("answer"), first);
    return derive(
      name === "inputResponse" ? answer : stringOf(stated(answer, "action")) === "accept" ? unknown("answer") : nothing,
      first,
    );
  },

  // In the 2026 protocol the handler runs again, with the answers in its context.
  read(run, value, site) {
    if (!value.path.endsWith(".inputResponses")) return undefined;
    const answer = ask(run, "elicitation", "inputResponses", [], site);
    if (answer.kind === "unknown") return answer;
    const keys = Array.from(site.module.text.matchAll(/(\w+)["']?\s*:\s*inputRequired\.elicit/g), (match) => [
      match[1]!,
      answer,
    ]);
    return derive(struct(Object.fromEntries(keys), true), answer);
  },
};

const answerIn = (responses: Value): Value =>
  contentsOf(responses, 1).find((it) => it.kind === "struct" && it.props.has("action")) ?? unknown();

/** The low-level server has one handler for all tools. Each name that it compares against is a tool. */
function dispatcher(app: App, run: Run, handler: Value, site: Site): Value {
  for (const { scope, node } of closuresOf(handler)) {
    for (const match of scope.module.text
      .slice(node.start, node.end)
      .matchAll(/(?:\bcase\s+|\bname\s*[=!]==?\s*)["'`]([\w.-]+)["'`]/g)) {
      const name = literal(match[1]);
      const request = struct({ params: struct({ name, arguments: unknown("input") }, true) }, true);
      const body: Value = {
        kind: "native",
        apply: ([, context = nothing], at, caller) => caller.apply(handler, [request, context], at),
      };
      app.define(run, struct({ name, handler: body }), "mcp", {
        module: site.module,
        start: scope.module === site.module ? node.start + match.index : site.start,
      });
    }
  }
  return nothing;
}
