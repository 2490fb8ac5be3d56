import { isClass, siteOf } from "./evaluation/calls.ts";
import { Run, type Host } from "./evaluation/run.ts";
import { unknown, type Closure, type Value } from "./evaluation/value.ts";
import { bodyOf, type Tool } from "./model.ts";
import { input } from "./questions.ts";
import type { Module } from "./source/module.ts";

/** Why a run was made: for a module's top level, a tool's body, or a function that nothing was seen to call. */
interface Purpose {
  tool?: Tool;
  root?: Closure;
  /** The run that met the tool or the function. */
  parent?: Run;
  depth: number;
}

/** How far definitions inside definitions are followed, and how many closures of one function are. */
const maxDepth = 8;
const maxInstances = 4;
const maxFarCalls = 8;
const straySteps = 600;
/** A run that defines many tools is given the time to reach the agent that holds them. */
const stepsPerTool = 500;
const maxPaidTools = 20_000;
const sweepSteps = 10_000;
/** A class is built with this many unknown arguments. */
const constructorArguments = 8;

/** Decides what to evaluate, and which runs' discoveries count. Any other run only asks a what-if of known code. */
export class Survey {
  /** Modules in which a run gave up. */
  readonly incomplete = new Set<Module>();
  readonly #host: Host;
  readonly #modules: Set<Module>;
  readonly #runs = new Map<Run, Purpose>();
  readonly #traces = new Map<Tool, Run>();
  readonly #tools: Tool[] = [];
  readonly #closures: { root: Closure; parent: Run }[] = [];
  readonly #called = new Set<Closure["node"]>();
  #traced = 0;

  /** Only the functions of `modules` are gone through for their own sake. */
  constructor(host: Host, modules: Module[]) {
    this.#modules = new Set(modules);
    this.#host = host;
  }

  get tools(): Tool[] {
    return this.#tools.filter((tool) => this.counts(tool.run));
  }

  /** The runs over code that is no tool's body. */
  get sweeps(): Run[] {
    return [...this.#runs].flatMap(([run, { tool }]) => (!tool && this.counts(run) ? run : []));
  }

  /** A function that was entered with unknown arguments says nothing once its real callers are known. */
  counts(run: Run): boolean {
    const purpose = this.#runs.get(run);
    if (!purpose || (purpose.root && this.#called.has(purpose.root.node))) return false;
    return !purpose.parent || this.counts(purpose.parent);
  }

  traceOf(tool: Tool): Run | undefined {
    return this.#traces.get(tool);
  }

  /** The tool whose body a run went through. */
  toolOf(run: Run): Tool | undefined {
    return this.#runs.get(run)?.tool;
  }

  metTool(tool: Tool): void {
    if (!this.#follows(tool.run)) return;
    this.#tools.push(tool);
    if (this.#tools.length < maxPaidTools) tool.run.allow(stepsPerTool);
  }

  metClosure(parent: Run, root: Closure): void {
    if (this.#follows(parent) && this.#modules.has(root.scope.module) && !this.#called.has(root.node))
      this.#closures.push({ root, parent });
  }

  /** Enters a function. A sweep spends little on those far from agent code, which are most of a project. */
  enter(run: Run, closure: Closure, enter: () => Value): Value {
    const isFar = ({ scope }: Closure) => !this.#modules.has(scope.module);
    if (!isFar(closure)) return enter();
    if (run.frames.filter(isFar).length >= maxFarCalls) return unknown(`${closure.name}()`);
    return this.#runs.get(run)?.root ? run.within(straySteps, enter) : enter();
  }

  /** Notes a call. False if it is only the survey's own way in. */
  metCall(run: Run, closure: Closure): boolean {
    const purpose = this.#runs.get(run);
    if (purpose?.root?.node === closure.node) return run.frames.length > 0;
    if (purpose) this.#called.add(closure.node);
    return true;
  }

  /** Goes through each tool's body, and each uncalled function, until nothing new turns up. */
  finish(): void {
    const instances = new Map<Closure["node"], Run[]>();
    this.#traceTools();
    for (const { root, parent } of this.#closures) {
      if (this.#called.has(root.node) || !this.counts(parent)) continue;
      const earlier = (instances.get(root.node) ?? []).filter((run) => this.counts(run));
      if (earlier.length >= maxInstances) continue;
      const site = siteOf(root);
      const length = isClass(root.node) ? constructorArguments : root.node.params.length;
      const enter = (run: Run) =>
        run.apply(
          root,
          Array.from({ length }, () => input(run, site)),
          site,
        );
      instances.set(root.node, [...earlier, this.explore(site.module, enter, { root, parent })]);
      this.#traceTools();
    }
  }

  explore(module: Module, explore: (run: Run) => unknown, purpose: Omit<Purpose, "depth"> = {}): Run {
    const run = new Run(this.#host, purpose.root ? sweepSteps : undefined);
    this.#runs.set(run, { ...purpose, depth: purpose.parent ? this.#runs.get(purpose.parent)!.depth + 1 : 0 });
    try {
      explore(run);
      if (run.exhausted) this.incomplete.add(module);
      run.settle((call) => Boolean(purpose.tool ?? call.effect ?? call.question));
    } catch (error) {
      // Code that is nested deeply enough overflows the stack.
      if (!(error instanceof RangeError)) throw error;
      this.incomplete.add(module);
    }
    return run;
  }

  #follows(run: Run): boolean {
    return (this.#runs.get(run)?.depth ?? maxDepth) < maxDepth;
  }

  #traceTools(): void {
    for (let tool; (tool = this.#tools[this.#traced]); this.#traced++) {
      const met = tool;
      this.#traces.set(
        met,
        this.explore(met.site.module, (run) => callBody(run, met), { tool: met, parent: met.run }),
      );
    }
  }
}

/** Enters a tool as its framework would. The model writes the arguments, so nothing in them is a person's answer. */
export function callBody(run: Run, tool: Tool): Value {
  const args =
    tool.kind === "node" ? [unknown("state"), unknown("config")] : [unknown("input"), input(run, tool.site, "context")];
  return run.apply(bodyOf(tool), args, tool.site);
}
