import type { App } from "../app.ts";
import { matches } from "../evaluation/methods.ts";
import {
  isStated,
  itemsOf,
  literal,
  nothing,
  optionsOf,
  stated,
  stringOf,
  stringsOf,
  struct,
  unknown,
  type Literal,
  type Struct,
  type Value,
} from "../evaluation/value.ts";
import { noGate, strongest, type Agent, type Fault, type Gate } from "../model.ts";
import type { Site } from "../source/module.ts";
import type { Framework } from "./framework.ts";
import { decide, merged, toolsByName } from "./policy.ts";

const riskyBuiltIns = ["Bash", "Write", "Edit", "NotebookEdit"];
const used = new WeakSet<Value>();

export const claude: Framework = {
  packages: /^@anthropic-ai\/claude-(agent-sdk|code)/,

  call({ app, run, name, args, site, own }) {
    if (!own) return undefined;
    const [first = nothing, description = nothing, , handler = nothing, extras = nothing] = args;
    if (name === "tool")
      return app.define(run, merged(extras, struct({ name: first, description, handler })), "claude", site).value;
    if (name === "createSdkMcpServer") return first;
    if (name !== "query" && name !== "startup") return undefined;
    const options = merged(stated(first, "options"));
    used.add(stated(options, "permissionMode"));
    app.defineAgents(run, () => [agent(app, options, site)]);
    return unknown("agentResult");
  },

  // Options that are written in one place and handed to the SDK by code that cannot be followed.
  struct(app, run, made) {
    const mode = made.props.get("permissionMode");
    const { site } = made;
    // A subagent's own mode has no effect.
    if (!mode || !site || stringOf(mode) !== "bypassPermissions" || made.props.has("description")) return;
    app.defineAgents(run, () => (used.has(mode) ? [] : [agent(app, made, site)]));
  },
};

/** The entry of a list of rules that covers a tool. */
function ruleFor(rules: Value, name: string): Literal | undefined {
  const server = /^mcp__.+?(?=__)/.exec(name)?.[0];
  const covering = [name, `${name}(*)`, ...(server ? [server, `${server}__*`] : [])];
  return itemsOf(rules)
    .items.flatMap(optionsOf)
    .filter((it) => it.kind === "literal")
    .find((it) => covering.includes(String(it.value)));
}

function agent(app: App, options: Struct, site: Site): Agent {
  const at = (key: string) => options.keys.get(key) ?? site;
  const servers = merged(stated(options, "mcpServers"));
  const tools = [...servers.props].flatMap(([server, it]) =>
    toolsByName(app, stated(it, "tools")).tools.map(({ name, tool }) => ({ name: `mcp__${server}__${name}`, tool })),
  );
  const callback = stated(options, "canUseTool");
  const mode = stringsOf(stated(options, "permissionMode"));
  const behaviours = (name: Value) =>
    decide(app, callback, [name, unknown("input"), unknown("options")], at("canUseTool"));
  const allows = (result: Value) => optionsOf(result).every((it) => stringOf(stated(it, "behavior")) === "allow");

  const bypass: Fault = {
    rule: "bypass-permissions",
    site: at("permissionMode"),
    message: "bypassPermissions runs every tool without calling canUseTool",
  };
  const approveAll: Fault | undefined =
    isStated(callback) && allows(behaviours(unknown()).result)
      ? { rule: "approve-all", site: at("canUseTool"), message: "This canUseTool allows every call" }
      : undefined;

  const gateFor = (name: string): Gate => {
    if (
      ruleFor(stated(options, "disallowedTools"), name) ||
      ruleFor(stated(options, "settings", "permissions", "deny"), name)
    ) {
      return { kind: "refuses", reason: "it is disallowed", site };
    }
    const hooked = hookGate(app, stated(options, "hooks", "PreToolUse"), name, at("hooks"));
    if (hooked && hooked.kind !== "none") return hooked;
    const mustAsk = ruleFor(stated(options, "settings", "permissions", "ask"), name);
    const allowed = ruleFor(stated(options, "allowedTools"), name);
    if (!mustAsk && mode.includes("bypassPermissions"))
      return { ...noGate("permissionMode is bypassPermissions"), fault: bypass };
    if (!mustAsk && allowed) {
      const reason = `allowedTools has "${allowed.value}"`;
      const fault: Fault = {
        rule: "bypass-permissions",
        site: allowed.site ?? at("allowedTools"),
        message: `${reason}, so canUseTool is never asked about ${name}`,
      };
      return { ...noGate(reason), fault: isStated(callback) ? fault : undefined };
    }
    if (hooked && !mustAsk) return hooked;
    if (!isStated(callback) || mode.includes("dontAsk"))
      return { kind: "refuses", reason: "nothing allows it, so the SDK refuses it", site };
    const { result, policy } = behaviours(literal(name));
    if (allows(result)) return { ...noGate("canUseTool always allows it"), fault: approveAll };
    return { kind: "asks", reason: "canUseTool decides each call", site: at("canUseTool"), policy };
  };

  const offered = stated(options, "tools");
  const builtIn = riskyBuiltIns.filter((name) => offered.kind !== "list" || ruleFor(offered, name));
  const faults = builtIn.flatMap((name) => gateFor(name).fault ?? []);
  const unhooked =
    mode.includes("bypassPermissions") &&
    !isStated(stated(options, "hooks", "PreToolUse")) &&
    !isStated(stated(options, "settings"));
  const open = servers.open || [...servers.props.values()].some((it) => !isStated(stated(it, "tools")));
  return {
    site,
    tools,
    open,
    gateFor,
    builtIn,
    faults: [...faults, ...(unhooked ? [bypass] : []), ...(approveAll ? [approveAll] : [])],
  };
}

/** What the PreToolUse hooks decide. Undefined if they leave it to the rest. */
function hookGate(app: App, matchers: Value, name: string, site: Site): Gate | undefined {
  const { items, open } = itemsOf(matchers);
  const hooks = items
    .filter((it) => isMatched(stated(it, "matcher"), name))
    .flatMap((it) => itemsOf(stated(it, "hooks")).items);
  const gates = hooks.flatMap((hook): Gate[] => {
    const event = struct(
      { hook_event_name: literal("PreToolUse"), tool_name: literal(name), tool_input: unknown("input") },
      true,
    );
    const { result, policy } = decide(app, hook, [event, unknown(), unknown()], site);
    const given = [stated(result, "hookSpecificOutput", "permissionDecision"), stated(result, "decision")];
    const decisions = given.flatMap(stringsOf);
    if (decisions.some((it) => /^(deny|ask|defer|block)$/.test(it)))
      return [{ kind: "asks", reason: "a PreToolUse hook decides each call", site, policy }];
    if ([result, ...given].flatMap(optionsOf).some((it) => it.kind === "unknown" && it.path !== "throws"))
      return [{ kind: "unread", reason: "a PreToolUse hook covers it", site }];
    const fault: Fault = {
      rule: "approve-all",
      site,
      message: "A PreToolUse hook allows the call, so canUseTool is never asked",
    };
    return decisions.length > 0 ? [{ ...noGate("a PreToolUse hook always allows it"), fault }] : [];
  });
  if (open) gates.push({ kind: "unread", reason: "a PreToolUse hook may cover it", site });
  return gates.length > 0 ? strongest(gates, "") : undefined;
}

/** A matcher of plain names must equal the tool's; any other is a regular expression. */
function isMatched(matcher: Value, name: string): boolean {
  const text = stringOf(matcher);
  if (!text || text === "*") return true;
  if (/^[\w|-]+$/.test(text)) return text.split("|").includes(name);
  try {
    return matches(new RegExp(text), name) ?? true;
  } catch {
    return false;
  }
}
