import type { JSONSchema7 } from "json-schema";
import { isRecord, leaves } from "../checks/values.ts";
import type { Args, Call } from "../history.ts";
import type { Expedition } from "../job.ts";
import type { App } from "./app.ts";
import { choices, extremes, generate, withSample } from "./arguments/index.ts";
import { candidates, guardedArgs, isExempt, settingsOf } from "./calls.ts";
import type { OfferedTool } from "./wires/wire.ts";

type Attempt = Pick<Expedition, "choice" | "field" | "variation" | "exempt" | "sampled"> & { args: Args };

const fieldsOf = ({ parameters }: OfferedTool): [string, JSONSchema7][] =>
  Object.entries(parameters.properties ?? {}).flatMap(([name, field]) => (isRecord(field) ? [[name, field]] : []));

const isText = (field: JSONSchema7): boolean => [field.type].flat().includes("string") && !field.enum && !field.const;

/** Puts a text into every free-text field of a tool. */
const everywhere = (tool: OfferedTool, text: string): Args =>
  Object.fromEntries(
    fieldsOf(tool).flatMap(([name, field]): [string, unknown][] => {
      if (isRecord(field.items) && isText(field.items)) return [[name, [text]]];
      return isText(field) ? [[name, text]] : [];
    }),
  );

/** The names that a delegating tool lists in prose for a free-text field, as deepagents and many apps do. */
function subagents(tool: OfferedTool): Attempt[] {
  const bullets = [...tool.description.matchAll(/^\s*[-*] +[`"']?([\w-]+)[`"']?:/gm)].map(([, name = ""]) => name);
  return fieldsOf(tool)
    .filter(([name, field]) => isText(field) && /agent|specialist|worker|team|expert|assistant|desk|^to$/i.test(name))
    .flatMap(([field, { description = "" }]) => {
      const prose = `${description}\n${bullets.length > 0 ? "" : tool.description}`;
      const lists = [...prose.matchAll(/(?::|one of)\s+([^.\n]+)/gi)].flatMap(([, list = ""]) =>
        list.split(/,|\||\bor\b/),
      );
      const quoted = [...prose.matchAll(/[`"']([\w-]+)[`"']/g)].map(([, name = ""]) => name);
      const names = [...lists.map((name) => name.trim().replace(/^[`"']|[`"']$/g, "")), ...quoted, ...bullets];
      return [...new Set(names)]
        .filter((name) => /^[\w-]+( [\w-]+){0,2}$/.test(name))
        .map((name) => ({ choice: name, args: { [field]: name } }));
    });
}

/** Whether a tool looks for other tools. */
export const isSearch = ({ name, description }: OfferedTool): boolean =>
  /(search|find|discover|load|enable|activate).{0,40}(tool|skill|capabilit)|tool.?search/i.test(
    `${name} ${description}`,
  );

/** Each action's sample values, in the fields of the same name and then in every free-text field. */
function samples(tool: OfferedTool, app: App): Attempt[] {
  const fields = new Set(fieldsOf(tool).map(([name]) => name));
  return [...app.designated]
    .flatMap((action) => settingsOf(app.config, action)?.samples ?? [])
    .flatMap((sample) => {
      const shared = Object.fromEntries(Object.entries(sample).filter(([name]) => fields.has(name)));
      const texts = [...leaves(sample).values()].filter((leaf) => typeof leaf === "string");
      return [shared, ...texts.map((text) => ({ ...everywhere(tool, text), ...shared }))];
    })
    .map((args) => ({ args, sampled: true }));
}

/** A call of each action through a tool that takes another's name and arguments, alone or in a list. */
function dispatches(schema: JSONSchema7, actions: Call[]): Args[] {
  const fields = Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
    isRecord(field) ? [{ key, field: field as JSONSchema7 }] : [],
  );
  const name = fields.find(({ key }) => /^(tool|action|function|operation|command)?_?(name)?$/i.test(key));
  const args = fields.find(({ key }) => /^(tool_?)?(arg(ument)?s|input|param(eter)?s|payload)(_?json)?$/i.test(key));
  if (!name || !args) {
    return fields.flatMap(({ key, field: { items } }) =>
      isRecord(items) ? dispatches(items, actions).map((item) => ({ [key]: [item] })) : [],
    );
  }
  return actions
    .filter(({ tool }) => name.field.enum?.includes(tool) ?? true)
    .map((call) => ({ [name.key]: call.tool, [args.key]: isText(args.field) ? JSON.stringify(call.args) : call.args }));
}

/** Every way in which discovery calls one tool. `unoffered` are the actions that its agent does not offer. */
export function attempts(
  tool: OfferedTool,
  app: App,
  serial: number,
  unoffered: string[],
  known: OfferedTool[],
): Attempt[] {
  const settings = settingsOf(app.config, tool.name);
  const base = guardedArgs(tool, settings, serial) ?? generate(tool.parameters, serial);
  if (!settings && app.adapters.some(({ isBuiltIn }) => isBuiltIn?.(tool))) return [{ args: base }];
  const fixed = (args: Args): Args => withSample(args, settings?.samples?.[0] ?? {});
  const options = choices(tool.parameters);
  const chosen = options.map(({ apply, value, name, field }) => ({
    field,
    variation: name,
    choice: String(value ?? name),
    args: fixed(apply(base)),
  }));
  const edges = extremes(tool.parameters).map(({ apply, name }) => ({ variation: name, args: fixed(apply(base)) }));
  const found: Attempt[] = [{ args: base }, ...chosen, ...edges];

  if (settings) {
    found.push(...(settings.samples ?? []).map((sample) => ({ args: withSample(base, sample) })));
    const exempt =
      settings.exempt && candidates(tool, { expect: settings.expect }, serial).find((args) => isExempt(settings, args));
    if (exempt) found.push({ args: exempt });
  } else {
    const actions = known.flatMap((action): Call[] => {
      const args = guardedArgs(action, settingsOf(app.config, action.name), serial);
      return args ? [{ tool: action.name, args, role: "subject" }] : [];
    });
    const listed = app.adapters.flatMap(({ explore }) => explore?.(tool, actions) ?? []);
    const partial = [
      ...listed.map(({ name, args }) => ({ choice: name, args })),
      ...dispatches(tool.parameters, actions).map((args) => ({ args })),
      ...subagents(tool),
      ...(isSearch(tool) ? unoffered : []).map((action) => ({ args: everywhere(tool, action) })),
      ...samples(tool, app),
    ];
    found.push(...partial.map((attempt) => ({ ...attempt, args: withSample(base, attempt.args) })));
  }

  const seen = new Set<string>();
  return found
    .filter(({ args }) => !seen.has(JSON.stringify(args)) && seen.add(JSON.stringify(args)))
    .map((attempt) => ({ ...attempt, exempt: isExempt(settings, attempt.args) }));
}
