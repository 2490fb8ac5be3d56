import type { Node } from "oxc-parser";
import type { Module, Site } from "../source/module.ts";
import { apply } from "./calls.ts";
import { evaluate } from "./expressions.ts";
import { joined, startOfFlow, taking, type Call, type Flow } from "./flow.ts";
import { valueIn, type Cell, type Scope } from "./scope.ts";
import { execute } from "./statements.ts";
import {
  derive,
  either,
  nothing,
  truthOf,
  unknown,
  type Closure,
  type Struct,
  type Unknown,
  type Value,
} from "./value.ts";

/** What the evaluator leaves to its owner: other modules, and the meaning of code that it cannot see. */
export interface Host {
  importOf(from: Module, specifier: string): Value;
  defaultExport(file: string): Value | undefined;
  callOutside(run: Run, callee: Unknown, args: Value[], site: Site): Value;
  readOutside(run: Run, value: Unknown, site: Site): Value;
  /** A method was called on a collection that is filled at run time. */
  usedStore(run: Run, label: string, result: Value, site: Site): Value;
  madeStruct(run: Run, made: Struct, spread: Struct[]): void;
  madeInstance(run: Run, made: Struct, parent: Unknown): void;
  madeClosure(run: Run, made: Closure): void;
  named(value: Value, name: string): void;
  callInside(run: Run, closure: Closure, site: Site, enter: () => Value): Value;
}

/** The ways out of a function, a loop or a `try` that have been taken so far. */
export type Exits = { flow: Flow; value: Value }[];

/**
 * One pass over a piece of code, with unknowns in place of its inputs. Both sides of an undecided test are taken
 * and joined, and a loop over an unknown collection is walked once. None of the code is executed.
 */
export class Run {
  readonly host: Host;
  calls: Call[] = [];
  readonly entered = new Set<Closure>();
  /** Undefined where no path leads. */
  flow: Flow | undefined = startOfFlow;
  stack: readonly Site[] = [];
  frames: readonly Closure[] = [];
  loops: readonly Value[] = [];
  /** The flow at the top of the innermost loop. */
  loopEntry: Flow | undefined;
  exits: Record<"return" | "break" | "continue" | "throw", Exits> = { return: [], break: [], continue: [], throw: [] };
  /** Plays the world outside: gives a call's result, "throw" to fail it, or undefined to leave it unknown. */
  script?: (call: Call) => Value | "throw" | undefined;
  #steps: number;
  #trail: [Cell, Cell["value"]][] = [];

  constructor(host: Host, steps = 50_000) {
    this.#steps = steps;
    this.host = host;
  }

  /** The run gave up, so it may have missed something. */
  get exhausted(): boolean {
    return this.#steps < 0;
  }

  evaluate(node: Node | null | undefined, scope: Scope): Value {
    if (!node) return nothing;
    return this.flow && this.#steps-- > 0 ? evaluate(this, node, scope) : unknown();
  }

  execute(node: Node | null | undefined, scope: Scope): void {
    if (node && this.flow && this.#steps-- > 0) execute(this, node, scope);
  }

  apply(callee: Value, args: Value[], site: Site): Value {
    return this.flow && this.#steps-- > 0 ? apply(this, callee, args, site) : unknown();
  }

  record(call: Pick<Call, "label" | "question" | "mayAsk" | "effect" | "args" | "reads">, site: Site): Call {
    const made = {
      ...call,
      stack: [...this.stack, site],
      flow: this.flow ?? startOfFlow,
      loops: this.loops,
      frames: this.frames,
    };
    if (this.flow) this.calls.push(made);
    return made;
  }

  leave(by: keyof Run["exits"], value: Value = nothing): void {
    if (this.flow) this.exits[by].push({ flow: this.flow, value });
    this.flow = undefined;
  }

  /** Runs the body, and returns the exits of one kind that it took. */
  catching(kind: keyof Run["exits"], body: () => void): Exits {
    const outer = this.exits[kind];
    const taken: Exits = (this.exits[kind] = []);
    body();
    this.exits[kind] = outer;
    return taken;
  }

  write(cell: Cell, value: Value): void {
    this.#trail.push([cell, cell.value]);
    cell.value = value;
  }

  allow(steps: number): void {
    this.#steps += steps;
  }

  /** Runs the body for at most so many steps. If that is too few, nothing is known of its result. */
  within(steps: number, body: () => Value): Value {
    const before = this.flow;
    const held = Math.max(this.#steps - steps, 0);
    this.#steps -= held;
    const result = body();
    const { exhausted } = this;
    this.#steps = held > 0 ? held + Math.max(this.#steps, 0) : this.#steps;
    if (exhausted) this.flow ??= before;
    return exhausted ? unknown() : result;
  }

  /** Frees what only the run itself needed, and the calls that nobody will ask about. */
  settle(keep: (call: Call) => boolean): void {
    this.#trail = [];
    this.exits = { return: [], break: [], continue: [], throw: [] };
    this.calls = this.calls.filter(keep);
    this.entered.clear();
  }

  /** Takes the side that the test decides, or else both. */
  branch(test: Value, whenTrue: () => Value | void, whenFalse: () => Value | void): Value {
    const truth = truthOf(test);
    if (truth !== undefined && test.from?.some((call) => call.scripted)) this.flow &&= { ...this.flow, refused: true };
    if (truth !== undefined) return (truth ? whenTrue() : whenFalse()) ?? nothing;
    const branch = test.from && { from: test.from, verdict: Boolean(test.verdict) };
    const side = (which: 1 | 2, body: () => Value | void) => () => {
      if (branch && this.flow) this.flow = taking(this.flow, branch, which);
      return body();
    };
    return this.fork([side(1, whenTrue), side(2, whenFalse)], test);
  }

  /** Takes each way from the same state, then joins their flows, results and variables. */
  fork(ways: (() => Value | void)[], cause?: Value): Value {
    const before = this.flow;
    const mark = this.#trail.length;
    const ends = ways.map((way) => {
      this.flow = before;
      const value = way() ?? nothing;
      const undone = this.#trail.splice(mark);
      const written = new Map(undone.map(([cell]) => [cell, valueIn(cell)]));
      for (const [cell, old] of undone.reverse()) cell.value = old;
      return { value, written, flow: this.flow };
    });
    for (const cell of new Set(ends.flatMap(({ written }) => [...written.keys()]))) {
      const values = ends.flatMap(({ written, flow }) => written.get(cell) ?? (flow ? valueIn(cell) : []));
      this.write(cell, derive(either(values), cause));
    }
    this.flow = joined(ends.map(({ flow }) => flow));
    return derive(either(ends.flatMap(({ value, flow }) => (flow ? value : []))), cause);
  }

  /** `try` and `catch`. Any call may fail, except in a scripted run, where only the script fails one. */
  attempt(body: () => Value | void, recover: (error: Value) => Value | void): Value {
    const before = this.flow;
    let thrown: Exits = [];
    const tried = () => {
      let result: Value | void = nothing;
      thrown = this.catching("throw", () => void (result = body()));
      return result;
    };
    const caught = () => {
      this.flow = joined([this.script ? undefined : before, ...thrown.map(({ flow }) => flow)]);
      return recover(derive(unknown("error"), ...thrown.map(({ value }) => value)));
    };
    return this.fork([tried, caught]);
  }

  /** Runs the body as the inside of a loop over a collection of unknown length. */
  looping<T>(over: Value, body: () => T): T {
    const { loops, loopEntry } = this;
    Object.assign(this, { loops: [...loops, over], loopEntry: this.flow });
    const result = body();
    Object.assign(this, { loops, loopEntry });
    return result;
  }
}
