import { load } from "./evaluation/namespace.ts";
import { read } from "./evaluation/properties.ts";
import { Run, type Host } from "./evaluation/run.ts";
import { closuresOf, native, nothing, struct, structsOf, unknown } from "./evaluation/value.ts";
import type { Closure, Struct, Unknown, Value } from "./evaluation/value.ts";
import { frameworks } from "./frameworks/index.ts";
import { isOwnGate } from "./frameworks/runtime-gate.ts";
import { bodyKeyOf, type Agent, type Fault, type Invocation, type Tool } from "./model.ts";
import { callOutside, callOwn, opaque, usedStore } from "./questions.ts";
import type { Module, Site } from "./source/module.ts";
import type { Project } from "./source/project.ts";
import { Survey } from "./survey.ts";

const frameworksOf = (specifier = "") => frameworks.filter(({ packages }) => packages.test(specifier));

/** The tools, agents and calls of a project, found by evaluating its source. */
export class App implements Host {
  readonly project: Project;
  readonly survey: Survey;
  readonly #tools = new Map<Struct, Tool>();
  readonly #bodies = new Map<Closure, Tool>();
  readonly #agents: { run: Run; read: () => Agent[]; callers: Iterable<Run> }[] = [];
  readonly #invocations = new Map<Run, Invocation[]>();
  readonly #faults: { run: Run; fault: Fault }[] = [];
  readonly #namespaces = new Map<Module, Struct>();
  /** The body that is about to be entered through its tool, where the call has been recorded already. */
  #invoking: Value | undefined;

  constructor(project: Project, modules: Module[]) {
    this.project = project;
    this.survey = new Survey(this, modules);
    for (const module of modules) this.#namespace(module);
    this.survey.finish();
  }

  get invocations(): Invocation[] {
    return [...this.#invocations].flatMap(([run, made]) => (this.survey.counts(run) ? made : []));
  }

  get faults(): Fault[] {
    return this.#faults.flatMap(({ run, fault }) => (this.survey.counts(run) ? fault : []));
  }

  readAgents(): Agent[] {
    return this.#agents
      .filter(({ run }) => this.survey.counts(run))
      .flatMap(({ read, callers }) => read().map((agent) => ({ ...agent, callers })));
  }

  invocationsIn(run: Run): Invocation[] {
    return this.#invocations.get(run) ?? [];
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
    if (known) return Object.assign(known, { kind, site });
    const tool: Tool = { kind, value, site, run, base, inner: base?.inner };
    this.#tools.set(value, tool);
    this.survey.metTool(tool);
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
  defineAgents(run: Run, read: () => Agent[], callers: Iterable<Run> = [run]): void {
    this.#agents.push({ run, read, callers });
  }

  /** A fault that is plain from one place in the code. */
  report(run: Run, fault: Fault): void {
    this.#faults.push({ run, fault });
  }

  invoke(run: Run, tool: Tool, site: Site, body: () => Value = () => nothing): Value {
    const { flow, frames } = run;
    const first = run.calls.length;
    const result = body();
    const calls = run.calls.slice(first);
    if (flow) this.#invocations.set(run, [...this.invocationsIn(run), { tool, site, run, flow, frames, calls }]);
    return result;
  }

  importOf(from: Module, specifier: string): Value {
    const module = frameworksOf(specifier).length > 0 ? undefined : this.project.imported(from, specifier);
    if (module && !isOwnGate(module)) return this.#namespace(module);
    return { ...unknown(), package: module ? "route-canary/gate" : specifier };
  }

  defaultExport(file: string): Value | undefined {
    const module = this.project.open(file);
    return module && read(this.#namespace(module), "default");
  }

  callOutside(run: Run, callee: Unknown, args: Value[], site: Site): Value {
    const name = callee.path.slice(callee.path.lastIndexOf(".") + 1);
    const owners = callee.package ? frameworksOf(callee.package) : [];
    for (const framework of frameworks) {
      const result = framework.call({ app: this, run, callee, name, args, site, own: owners.includes(framework) });
      if (result) return result;
    }
    return owners.length > 0 ? opaque(callee, args) : callOutside(this, run, callee, args, site);
  }

  callInside(run: Run, closure: Closure, site: Site, enter: () => Value): Value {
    const viaTool = this.#invoking && closuresOf(this.#invoking).includes(closure);
    this.#invoking = undefined;
    if (!this.survey.metCall(run, closure) || viaTool) return enter();
    const tool = this.#bodies.get(closure);
    return tool
      ? this.invoke(run, tool, site, enter)
      : callOwn(run, closure, site, () => this.survey.enter(run, closure, enter));
  }

  readonly usedStore = usedStore;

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
    for (const framework of frameworksOf(parent.package)) framework.subclass?.(this, run, made, parent.path);
  }

  madeClosure(run: Run, made: Closure): void {
    this.survey.metClosure(run, made);
  }

  named(value: Value, name: string): void {
    if (value.kind === "closure") {
      value.name ||= name;
      value.byUser ||= /^on(Click|Submit|Press|Confirm|Approve|Accept|Select|Key)/.test(name);
    }
    if (value.kind === "struct") for (const tool of this.toolsIn(value)) tool.label ??= name;
  }

  #namespace(module: Module): Struct {
    const known = this.#namespaces.get(module);
    if (known) return known;
    // It is registered before it is filled, so that modules may import each other.
    const exports = struct({}, true);
    this.#namespaces.set(module, exports);
    this.survey.explore(module, (run) => load(run, module, exports));
    return exports;
  }
}
