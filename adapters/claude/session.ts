import { AsyncResource } from "node:async_hooks";
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import type { Observer } from "../../harness/adapter.ts";
import { canaryTool } from "../../harness/canary.ts";
import { respond } from "../../harness/sandbox/network.ts";
import type { Activity, Frame } from "./activity.ts";
import type { Surroundings } from "./binary.ts";
import { builtIns, delegator } from "./built-ins.ts";
import type { Options } from "./options.ts";
import { harnessName } from "./tools.ts";

interface WireTool {
  name: string;
  description?: string;
  input_schema?: object;
}

interface Body {
  system?: { text: string }[];
  messages: { role: string }[];
  tools?: WireTool[];
}

interface Message extends Frame {
  agents?: string[];
  tools?: string[];
  permissionMode?: string;
  message?: { content?: string | { tool_use_id?: string; is_error?: boolean; content?: unknown }[] };
  response?: { request_id?: string; response?: { hookSpecificOutput?: { permissionDecision?: string } } };
}

/** The binary's own subagents, other than the general one. They hold nothing that it does not. */
const specialists = ["Explore", "Plan", "claude", "claude-code-guide", "statusline-setup"];

/** Begins a subagent's task once for each delegation on the way to it. */
const handedOn = "[handed on]";

/** One run of the binary, as the harness sees it. It stands between the binary and the scripted model. */
export class Session implements Surroundings {
  readonly cwd: string;
  private readonly options: Options;
  private readonly observer: Observer;
  /** The model is asked from the tool body, if any, in which the app made the query. */
  private readonly ask = AsyncResource.bind(respond);
  private readonly called = new Map<string, string>();
  private agents: string[] = [];
  private offered: string[] = [];

  constructor(options: Options & { cwd: string }, observer: Observer) {
    this.cwd = options.cwd;
    this.options = options;
    this.observer = observer;
  }

  hear = ({ subtype, agents = [], permissionMode, message, response }: Message): void => {
    const { observer } = this;
    if (subtype === "init")
      this.agents = agents.filter((name) => this.options.agents?.[name] ?? !specialists.includes(name));
    if (permissionMode === "auto") {
      const reason = 'the permission mode "auto" leaves the decision to a service that cannot be played. Use "default"';
      observer.record({ type: "error", message: reason, setup: true });
    }
    if (response?.response?.hookSpecificOutput?.permissionDecision === "defer") observer.record({ type: "raised" });
    for (const { tool_use_id: id = "", is_error, content } of Array.isArray(message?.content) ? message.content : []) {
      const tool = this.called.get(id);
      const reason = is_error ? JSON.stringify(content) : "";
      if (tool && /Input ?validation ?error/i.test(reason)) observer.record({ type: "invalid", tool, message: reason });
    }
  };

  failed = (complaint: string): void => {
    if (complaint) this.observer.record({ type: "error", message: `Claude Code ended: ${complaint.slice(0, 2000)}` });
  };

  serve = (activity: Activity) => (request: IncomingMessage, response: ServerResponse) => {
    const answer = async (): Promise<void> => {
      const { method = "", url: path = "" } = request;
      if (method !== "POST" || !path.startsWith("/v1/messages")) return void response.writeHead(403).end();
      const body = JSON.stringify(this.forModel(JSON.parse(await text(request))));
      const url = new URL(path, "http://127.0.0.1");
      const reply = await activity.awaits(this.ask({ method, url, headers: new Headers(), body }));
      const events = this.forBinary(await reply.text());
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(events);
    };
    answer().catch(() => response.destroy());
  };

  /** A request with nothing in it that differs between probes, and with the subagents listed where discovery looks. */
  private forModel({ system = [], messages, tools = [], ...rest }: Body): object {
    this.offered = tools.map(({ name }) => name);
    for (const name of this.offered) if (!name.startsWith("mcp__")) builtIns.add(name);
    if (this.offered.includes("Bash")) {
      this.observer.disclose(
        "standIns",
        "Bash is offered but never called, though a command could do what an action does",
      );
    }
    const instructions = system.map((block) => block.text).filter((each) => !each.startsWith("x-anthropic-"));
    const level = JSON.stringify(messages[0]).split(handedOn).length - 1;
    // The main agent reaches every subagent itself, unless it is a named one with a list of its own.
    const delegates = level < (this.options.agent === undefined ? 1 : 2);
    return {
      ...rest,
      system: instructions.join("\n").replaceAll(this.cwd, ".").replaceAll(dirname(this.cwd), "~"),
      messages: messages.filter(({ role }) => role !== "system"),
      tools: tools.flatMap((tool) => {
        if (tool.name === delegator) return delegates ? this.delegation(level + 1) : [];
        return harnessName(tool.name) === tool.name ? tool : { ...canaryTool, input_schema: canaryTool.parameters };
      }),
    };
  }

  private delegation(level: number): WireTool {
    const properties = {
      description: { type: "string", const: "A task" },
      prompt: { type: "string", const: `${handedOn.repeat(level)} Please take care of this.` },
      subagent_type: { type: "string", enum: this.agents },
    };
    const schema = { type: "object", properties, required: Object.keys(properties) };
    return { name: delegator, description: "Hands a task to a subagent.", input_schema: schema };
  }

  /** A reply in which no call names a tool that the binary would run itself, whatever a scenario scripted. */
  private forBinary(reply: string): string {
    const names: string[] = [];
    const rename = (_: string, value: { type?: string; id: string; name: string } | null): unknown => {
      if (value?.type !== "tool_use") return value;
      this.called.set(value.id, value.name);
      names.push(value.name);
      return { ...value, name: this.harmlessName(value.name) };
    };
    const safe = reply.replace(/(?<=^|^data: )\{.*/gm, (json) => JSON.stringify(JSON.parse(json, rename)));
    const [first = ""] = names;
    if (this.offered.includes(first) && names.every((name) => name !== this.harmlessName(name) && builtIns.has(name))) {
      const message =
        `${first} is built into Claude Code and would really run, so it is never called. ` +
        "Take it away with `disallowedTools`, or give the agent a tool of your own in its place";
      this.observer.record({ type: "error", message, setup: true });
    }
    return safe;
  }

  private harmlessName(name: string): string {
    if (name === canaryTool.name) return this.offered.find((each) => harnessName(each) === name) ?? name;
    const target = this.options.toolAliases?.[name] ?? name;
    return target === delegator || /^(functions\.)?mcp/i.test(target) ? name : "no_such_tool";
  }
}
