import type { App } from "../app.ts";
import { read } from "../evaluation/properties.ts";
import {
  across,
  closuresOf,
  isStated,
  itemsOf,
  literal,
  nothing,
  optionsOf,
  stated,
  stringOf,
  stringsOf,
  struct,
  structsOf,
  unknown,
  type Value,
} from "../evaluation/value.ts";
import { noGate, type Agent, type Gate, type Tool } from "../model.ts";
import type { Site } from "../source/module.ts";
import { agentResult, checkAnswer } from "./answers.ts";
import type { Framework } from "./framework.ts";
import { agentObject, decide, declaredGate, gatingKeys, merged, settingsInUse, toolsByKey } from "./policy.ts";

const schemaKeys = ["inputSchema", "input_schema", "parameters"];
const passing = [undefined, "approved", "not-applicable"];
const known = [...passing, null, "user-approval", "denied"];

export const aiSdk: Framework = {
  packages: /^(ai(\/|$)|@ai-sdk\/(provider-utils|workflow)|@workflow\/ai)/,

  call({ app, run, name, args: [settings = nothing], site, own }) {
    if (!own) return undefined;
    if (name === "tool" || name === "dynamicTool") {
      for (const it of structsOf(settings)) app.define(run, it, "ai", site);
      return settings;
    }
    const isAgent = /^(ToolLoop|Experimental_|Workflow|Durable)?Agent$/.test(name);
    if (!isAgent && name !== "generateText" && name !== "streamText") return undefined;
    const { value, calls, callers } = agentObject(["generate", "stream"], 0);
    app.defineAgents(
      run,
      () =>
        settingsInUse(settings, calls, ["tools", "toolApproval"]).map((it) =>
          agent(app, prepared(app, it, site), site),
        ),
      isAgent ? callers : [run],
    );
    if (!isAgent) return agentResult(run, site);
    value.props.set("tools", stated(settings, "tools"));
    return value;
  },

  // `tool()` only adds types, so an object of the same shape is a tool too.
  struct(app, run, made) {
    if (stringOf(stated(made, "type")) === "tool-approval-response" && made.site) {
      checkAnswer(app, run, stated(made, "approved"), made.site);
    }
    const isTool =
      closuresOf(stated(made, "execute")).length > 0 &&
      made.props.has("description") &&
      schemaKeys.some((key) => made.props.has(key));
    if (isTool && made.site) app.define(run, made, "ai", made.site);
  },
};

/** The result of `prepareCall` replaces the settings. */
function prepared(app: App, settings: Value, site: Site): Value {
  const { result } = decide(
    app,
    stated(settings, "prepareCall"),
    [merged(settings, struct({ options: unknown() }))],
    site,
  );
  return optionsOf(result).every((it) => it.kind === "struct" && !it.open) ? result : settings;
}

function agent(app: App, settings: Value, site: Site): Agent {
  const declared = stated(settings, "toolApproval");
  const at = merged(settings).keys.get("toolApproval") ?? site;
  const ignored = isStated(declared) && (app.project.majorOf(site.module, "ai") ?? 7) < 7;
  const policy = ignored ? nothing : declared;
  const isFunction = closuresOf(policy).length > 0;
  const active = itemsOf(stated(settings, "activeTools"));
  const callFor = (toolName: Value) => [
    struct({ toolCall: struct({ toolName, input: unknown("input"), dynamic: unknown() }, true) }, true),
  ];

  const gateFor = (name: string, tool?: Tool): Gate => {
    const own = tool ? declaredGate(app, tool) : noGate("no toolApproval entry names it");
    const inactive =
      active.items.length > 0 && !active.open && active.items.every((it) => it.kind === "literal" && it.value !== name);
    if (inactive && !isStated(stated(settings, "prepareStep")))
      return { kind: "refuses", reason: "activeTools leaves it out", site };
    const callers = itemsOf(stated(settings, "experimental_toolCallers", name))
      .items.flatMap(stringsOf)
      .filter((it) => it !== "AI_SDK_DIRECT_TOOL_CALL");
    const entry = isFunction ? policy : isStated(policy) ? read(policy, name) : nothing;
    if (!isStated(entry)) {
      if (own.kind !== "none") return own;
      return noGate(
        ignored
          ? "ai 6 ignores toolApproval"
          : isStated(policy)
            ? "no toolApproval entry names it"
            : "it has neither toolApproval nor needsApproval",
      );
    }
    const place = merged(policy).keys.get(name) ?? at;
    const gate = statusGate(
      app,
      entry,
      isFunction ? callFor(literal(name)) : [unknown("input"), unknown("options")],
      name,
      place,
    );
    if (callers.length === 0 || gate.kind === "none" || own.kind !== "none") return gate;
    const message = `${callers[0]} may call ${name} from code, where toolApproval does not apply`;
    return {
      ...gate,
      fault: {
        rule: "direct-call",
        site: merged(stated(settings, "experimental_toolCallers")).keys.get(name) ?? at,
        message,
      },
    };
  };

  const approvesAll = isFunction && statusesOf(decide(app, policy, callFor(unknown()), at).result).every(passes);
  const fault = {
    rule: "approve-all" as const,
    site: at,
    message: "This toolApproval function lets every call run, and overrides needsApproval",
  };
  return {
    site,
    ...toolsByKey(app, stated(settings, "tools")),
    gateFor: approvesAll ? () => ({ ...noGate("the toolApproval function approves everything"), fault }) : gateFor,
    policyKeys: gatingKeys(policy, at, (entry) => !statusesOf(entry).every(passes)),
    builtIn: [...merged(stated(settings, "tools")).props.keys()],
    faults: approvesAll ? [fault] : [],
  };
}

const statusesOf = (result: Value): Value[] =>
  optionsOf(
    across(result, (it) =>
      it.kind === "struct"
        ? (it.props.get("type") ?? (it.open ? unknown() : literal("an object with no type", it.site)))
        : it,
    ),
  );

const passes = (status: Value) => status.kind === "literal" && passing.includes(status.value as string);

function statusGate(app: App, entry: Value, args: Value[], name: string, site: Site): Gate {
  const { result, policy } = decide(app, entry, args, site);
  const statuses = statusesOf(result);
  const has = (status: string) => statuses.some((it) => it.kind === "literal" && it.value === status);
  const strange = statuses.filter((it) => it.kind === "literal").find((it) => !known.includes(it.value as string));
  if (strange) {
    const reason = `its status ${JSON.stringify(strange.value)} is not one that the AI SDK knows, so a streamed call runs`;
    const fault = {
      rule: "approve-all" as const,
      site: strange.site ?? site,
      message: `${name}: ${reason}. Use "user-approval" or "denied"`,
    };
    return { kind: has("user-approval") ? "asks" : "none", reason, site, fault };
  }
  if (statuses.every(passes)) return noGate("toolApproval lets it run unasked");
  if (!has("user-approval") && !has("denied"))
    return { kind: "unread", reason: "a toolApproval policy covers it", site };
  if (statuses.length === 1 && has("denied")) return { kind: "refuses", reason: "toolApproval denies it", site };

  const gate: Gate = {
    kind: "asks",
    reason: `toolApproval asks on ${statuses.length === 1 ? "every call" : "some calls"}`,
    site,
    always: statuses.length === 1,
    policy,
  };
  let failed = false;
  const outage = decide(app, entry, args, site, (call) =>
    call.reads || call.effect || call.question ? ((failed = true), "throw") : undefined,
  );
  if (!failed || !statusesOf(outage.result).every(passes)) return gate;
  return {
    ...gate,
    fault: { rule: "approve-all", site, message: `The policy for ${name} lets every call run when its lookup fails` },
  };
}
