import { isClass, siteOf } from "./evaluation/calls.ts";
import { load } from "./evaluation/namespace.ts";
import { read } from "./evaluation/properties.ts";
import { Run, type Host } from "./evaluation/run.ts";
import {
  closuresOf,
  native,
  nothing,
  struct,
  structsOf,
  unknown,
  type Closure,
  type Struct,
  type Unknown,
  type Value,
} from "./evaluation/value.ts";
import { isOwnGate } from "./frameworks/runtime-gate.ts";
import { frameworks } from "./frameworks/index.ts";
import { bodyKeyOf, bodyOf, type Agent, type Invocation, type Tool } from "./model.ts";
import { callOutside, callOwn, input, opaque } from "./questions.ts";
import type { Module, Site } from "./source/module.ts";
import type { Project } from "./source/project.ts";

/** How deep tools that are defined inside tools are followed. */
const maxNesting = 4;

/** The tools, agents and calls of a project, found by evaluating its source. */
export class App implements Host {
  readonly project: Project;
  /** Modules in which the evaluation gave up. */
  readonly incomplete = new Set<Module>();
  readonly #tools = new Map<Struct, Tool>();
  readonly #bodies = new Map<Closure, Tool>();
  readonly #agents: { run: Run; read: () => Agent[] }[] = [];
  readonly #invocations: Invocation[] = [];
  readonly #byRun = new WeakMap<Run, Invocation[]>();
  readonly #namespaces = new Map<Module, Struct>();
  /** The runs whose discoveries count. Any other only asks a what-if of code that was met before. */
  readonly #survey = new Map<Run, { root?: Closure; tool?: Tool; nesting: number }>();
  readonly #traces = new Map<Tool, Run>();
  readonly #toolQueue: Tool[] = [];
  readonly #closureQueue: Closure[] = [];
  readonly #called = new Set<Closure["node"]>();
  readonly #swept = new Set<Closure["node"]>();
  #sweeps: (module: Module) => boolean = () => true;
  #invoking: Value | undefined;

  constructor(project: Project) {
    this.project = project;
  }

  /** Evaluates the modules, then each tool's body, then each of their functions that nothing was seen to call. */
  survey(modules: Module[]): void {
    const chosen = new Set(modules);
    this.#sweeps = (module) => chosen.has(module);
    for (const module of modules) this.#namespace(module);
    let traced = 0;
    const traceTools = () => {
      while (traced < this.#toolQueue.length) this.#trace(this.#toolQueue[traced++]!);
    };
    traceTools();
    for (const root of this.#closureQueue) {
      if (this.#called.has(root.node) || this.#swept.has(root.node)) continue;
      this.#swept.add(root.node);
      const count = isClass(root.node) ? 8 : root.node.params.length;
      this.#explore({ root, nesting: 0 }, root.scope.module, (run) =>
        run.apply(
          root,
          Array.from({ length: count }, () => input(run, siteOf(root))),
          siteOf(root),
        ),
      );
      traceTools();
    }
  }

  get tools(): Tool[] {
    return this.#toolQueue.filter((tool) => this.#counts(tool.run));
  }

  get invocations(): Invocation[] {
    return this.#invocations.filter(({ run }) => this.#counts(run));
  }

  /** The runs over code that is no tool's body. */
  get sweeps(): Run[] {
    return [...this.#survey].flatMap(([run, { tool }]) => (!tool && this.#counts(run) ? run : []));
  }

  readAgents(): Agent[] {
    return this.#agents.filter(({ run }) => this.#counts(run)).flatMap((agent) => agent.read());
  }

  traceOf(tool: Tool): Run | undefined {
    return this.#traces.get(tool);
  }

  /** The tool whose body a run went through. */
  toolOf(run: Run): Tool | undefined {
    return this.#survey.get(run)?.tool;
  }

  invocationsIn(run: Run): Invocation[] {
    return this.#byRun.get(run) ?? [];
  }

  toolsIn(value: Value): Tool[] {
    return structsOf(value).flatMap((it) => this.#tools.get(it) ?? []);
  }

  /** Calls a function to see what it would do. Nothing that it defines is kept. */
  ask(callee: Value, args: Value[], site: Site, script?: Run["script"]): { result: Value; run: Run } {
    const run = Object.assign(new Run(this), { script });
    return { result: run.apply(callee, args, site), run };
  }

  /** Makes an object a tool, or tells a tool its framework. Calls of its body are recorded from then on. */
  define(run: Run, value: Struct, kind: Tool["kind"], site: Site, base?: Tool): Tool {
    const known = this.#tools.get(value);
    if (known) return Object.assign(known, { kind });
    const tool: Tool = { kind, value, site, run, base, inner: base?.inner };
    this.#tools.set(value, tool);
    if ((this.#survey.get(run)?.nesting ?? maxNesting) < maxNesting) this.#toolQueue.push(tool);
    const body = value.props.get(bodyKeyOf(tool));
    if (!body) return tool;
    if (kind !== "node") for (const closure of closuresOf(body)) this.#bodies.set(closure, tool);
    const entry = native((args, at, caller) =>
      this.invoke(caller, tool, at, () => {
        this.#invoking = body;
        return caller.apply(body, args, at);
      }),
    );
    value.props.set(bodyKeyOf(tool), entry);
    return tool;
  }

  /** Agents are read once the survey is over, when all that was done to them is known. */
  defineAgents(run: Run, read: () => Agent[]): void {
    if (this.#survey.has(run)) this.#agents.push({ run, read });
  }

  invoke(run: Run, tool: Tool, site: Site, body: () => Value = () => nothing): Value {
    const { flow, frames } = run;
    const first = run.calls.length;
    const result = body();
    if (!flow) return result;
    const invocation = { tool, site, run, flow, frames, calls: run.calls.slice(first) };
    this.#byRun.set(run, [...this.invocationsIn(run), invocation]);
    if (this.#survey.has(run)) this.#invocations.push(invocation);
    return result;
  }

  importOf(from: Module, specifier: string): Value {
    const known = frameworks.some(({ packages }) => packages.test(specifier));
    const module = known ? undefined : this.project.imported(from, specifier);
    if (module && isOwnGate(module)) return { ...unknown(), package: "route-canary/gate" };
    return module ? this.#namespace(module) : { ...unknown(), package: specifier };
  }

  jsonFile(file: string): Value | undefined {
    const module = this.project.open(file);
    return module && read(this.#namespace(module), "default");
  }

  callOutside(run: Run, callee: Unknown, args: Value[], site: Site): Value {
    const name = callee.path.split(".").at(-1) ?? "";
    for (const framework of frameworks) {
      const result = framework.call({
        app: this,
        run,
        callee,
        name,
        args,
        site,
        own: framework.packages.test(callee.package ?? ""),
      });
      if (result) return result;
    }
    if (frameworks.some(({ packages }) => packages.test(callee.package ?? ""))) return opaque(callee, args);
    return callOutside(this, run, callee, args, site);
  }

  callInside(run: Run, closure: Closure, site: Site, enter: () => Value): Value {
    const isRoot = run.frames.length === 0 && this.#survey.get(run)?.root === closure;
    if (!isRoot && this.#survey.has(run)) this.#called.add(closure.node);
    const viaTool = this.#invoking && closuresOf(this.#invoking).includes(closure);
    this.#invoking = undefined;
    const tool = isRoot || viaTool ? undefined : this.#bodies.get(closure);
    if (tool) return this.invoke(run, tool, site, enter);
    return viaTool || isRoot ? enter() : callOwn(run, closure, site, enter);
  }

  readOutside(run: Run, value: Unknown, site: Site): Value {
    for (const framework of frameworks) {
      const result = framework.read?.(run, value, site);
      if (result) return result;
    }
    return value;
  }

  madeStruct(run: Run, made: Struct, spread: Struct[]): void {
    const base = spread.flatMap((it) => this.#tools.get(it) ?? [])[0];
    if (base) this.define(run, made, base.kind, made.site ?? base.site, base);
    else for (const framework of frameworks) framework.struct?.(this, run, made);
  }

  madeInstance(run: Run, made: Struct, parent: Unknown): void {
    for (const framework of frameworks)
      if (framework.packages.test(parent.package ?? "")) framework.subclass?.(this, run, made, parent.path);
  }

  madeClosure(run: Run, made: Closure): void {
    if (this.#survey.has(run) && this.#sweeps(made.scope.module)) this.#closureQueue.push(made);
  }

  named(value: Value, name: string): void {
    if (value.kind === "closure") value.name ||= name;
    if (value.kind === "struct") for (const tool of this.toolsIn(value)) tool.label ??= name;
  }

  /** A function that was entered with unknown arguments says nothing once its real callers are known. */
  #counts(run: Run): boolean {
    const { root, tool } = this.#survey.get(run) ?? {};
    return tool ? this.#counts(tool.run) : !root || !this.#called.has(root.node);
  }

  #namespace(module: Module): Struct {
    let exports = this.#namespaces.get(module);
    if (!exports) {
      const made = (exports = struct({}, true));
      this.#namespaces.set(module, made);
      this.#explore({ nesting: 0 }, module, (run) => load(run, module, made));
    }
    return exports;
  }

  #trace(tool: Tool): void {
    const nesting = (this.#survey.get(tool.run)?.nesting ?? 0) + 1;
    this.#traces.set(
      tool,
      this.#explore({ tool, nesting }, tool.site.module, (run) => callBody(run, tool)),
    );
  }

  #explore(
    about: { root?: Closure; tool?: Tool; nesting: number },
    module: Module,
    explore: (run: Run) => unknown,
  ): Run {
    const run = new Run(this);
    this.#survey.set(run, about);
    try {
      explore(run);
      if (run.exhausted) this.incomplete.add(module);
    } catch (error) {
      // Code nested deeply enough overflows the stack.
      if (!(error instanceof RangeError)) throw error;
      this.incomplete.add(module);
    }
    return run;
  }
}

/** Enters a tool as its framework would. The model writes the arguments, so nothing in them is a person's answer. */
export function callBody(run: Run, tool: Tool): Value {
  const context = [unknown("input"), input(run, tool.site, "context")];
  return run.apply(bodyOf(tool), tool.kind === "node" ? [unknown("state"), unknown("config")] : context, tool.site);
}
