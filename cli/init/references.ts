import type { Node } from "oxc-parser";
import type { Module } from "../../audit/source/module.ts";
import type { Project } from "../../audit/source/project.ts";
import { type Declarations, declarationsOf, descendants, type Imported, nameOf, specifierOf } from "./declarations.ts";

/** A top-level value of the project's own. */
export interface Binding {
  module: Module;
  value: Node;
  /** Its value, and the statements that set it up. */
  nodes: Node[];
}

/** Something that a package exports, or else one of the project's own values. */
export type Referent = Imported | Binding;

/** Which top-level values use which others, across modules. It goes by name alone, so it errs toward a use. */
export class References {
  readonly #project: Project;
  readonly #declarations = new Map<Module, Declarations>();
  readonly #bindings = new Map<Node[], Binding>();
  readonly #uses = new Map<Binding, Referent[]>();

  constructor(project: Project) {
    this.#project = project;
  }

  declarations(module: Module): Declarations {
    if (!this.#declarations.has(module)) this.#declarations.set(module, declarationsOf(module));
    return this.#declarations.get(module)!;
  }

  /** What a top-level name stands for. `seen` ends a cycle of re-exports. */
  named(module: Module, name: string, seen = new Set<string>()): Referent[] {
    const { values, imports } = this.declarations(module);
    const imported = imports.get(name);
    if (imported) return this.#imported(module, imported, seen);
    const nodes = values.get(name);
    if (!nodes) return [];
    if (!this.#bindings.has(nodes)) this.#bindings.set(nodes, { module, nodes, value: nodes[0]! });
    return [this.#bindings.get(nodes)!];
  }

  /** What an export stands for; with `*`, what every export does. */
  exported(module: Module, name: string, seen = new Set<string>()): Referent[] {
    const key = `${module.file}#${name}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const { exports, stars } = this.declarations(module);
    const locals = [...exports].filter(([exported]) => name === "*" || exported === name);
    const passedOn = name === "*" || locals.length === 0 ? stars : [];
    return [
      ...locals.flatMap(([, local]) => this.named(module, local, seen)),
      ...passedOn.flatMap((specifier) => this.#imported(module, { specifier, name }, seen)),
    ];
  }

  /** All that a value uses, however indirectly. */
  reach(start: Binding): Set<Referent> {
    const reached = new Set(this.#usedBy(start));
    for (const each of reached) for (const used of "module" in each ? this.#usedBy(each) : []) reached.add(used);
    return reached;
  }

  #usedBy(binding: Binding): Referent[] {
    if (!this.#uses.has(binding)) {
      const { module, nodes } = binding;
      const used = nodes
        .flatMap((node) => [...descendants(node)])
        .flatMap((node) => {
          const specifier = specifierOf(node);
          if (specifier) return this.#imported(module, { specifier, name: "*" }, new Set());
          return node.type === "Identifier" ? this.named(module, nameOf(node)) : [];
        });
      this.#uses.set(binding, [...new Set(used)]);
    }
    return this.#uses.get(binding)!;
  }

  #imported(from: Module, imported: Imported, seen: Set<string>): Referent[] {
    const module = this.#project.imported(from, imported.specifier);
    return module ? this.exported(module, imported.name, seen) : [imported];
  }
}
