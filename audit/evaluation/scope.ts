import type { Module } from "../source/module.ts";
import type { Run } from "./run.ts";
import type { Value } from "./value.ts";

/** A variable. An import is a function, so that a module is evaluated only when something of it is used. */
export interface Cell {
  value: Value | (() => Value);
  /** For a `let` or `var`, the run that declared it. Any other run may find it changed. */
  owner?: Run;
}

export class Scope {
  readonly module: Module;
  readonly cells = new Map<string, Cell>();
  readonly #parent: Scope | undefined;

  constructor(module: Module, parent?: Scope) {
    this.module = module;
    this.#parent = parent;
  }

  child(): Scope {
    return new Scope(this.module, this);
  }

  find(name: string): Cell | undefined {
    return this.cells.get(name) ?? this.#parent?.find(name);
  }
}

export const valueIn = (cell: Cell): Value => (typeof cell.value === "function" ? cell.value() : cell.value);
