import type { ModuleExportName } from "oxc-parser";
import type { Module } from "../source/module.ts";
import { read, spreadInto } from "./properties.ts";
import type { Run } from "./run.ts";
import { Scope, valueIn } from "./scope.ts";
import { struct, structsOf, unknown, type Struct, type Value } from "./value.ts";
import { childrenOf } from "./expressions.ts";

const nameOf = (name: ModuleExportName) => (name.type === "Identifier" ? name.name : name.value);

/** Evaluates a module's top level, and fills `exports` with what it exports. */
export function load(run: Run, module: Module, exports: Struct): void {
  const scope = new Scope(module);
  const { body } = module.program;
  const pick = (specifier: string, name: string | undefined, local: string): Value => {
    const source = run.host.importOf(module, specifier);
    if (source.kind === "unknown")
      return name === undefined
        ? source
        : { ...source, path: name === "default" ? defaultPath(source.package, local) : name };
    if (name === undefined) return source;
    return (source.kind === "struct" && source.props.get(name)) || (name === "default" ? source : unknown(name));
  };

  const commonJs = struct({ exports: struct() });
  scope.cells.set("module", { value: commonJs }).set("exports", { value: read(commonJs, "exports") });
  for (const node of body) {
    if (node.type !== "ImportDeclaration") continue;
    for (const it of node.specifiers) {
      const name =
        it.type === "ImportSpecifier"
          ? nameOf(it.imported)
          : it.type === "ImportDefaultSpecifier"
            ? "default"
            : undefined;
      scope.cells.set(it.local.name, { value: () => pick(node.source.value, name, it.local.name) });
    }
  }
  run.execute(module.program, scope);

  exports.open = body.length === 0;
  const publish = (name: string, local = name) => {
    const cell = scope.cells.get(local);
    if (cell) exports.props.set(name, valueIn(cell));
  };
  for (const assigned of structsOf(read(commonJs, "exports"))) spreadInto(exports, assigned);
  for (const node of body) {
    if (node.type === "ExportDefaultDeclaration") {
      publish(
        "default",
        (node.declaration.type.endsWith("Declaration") && "id" in node.declaration && node.declaration.id?.name) ||
          "default",
      );
    } else if (node.type === "ExportAllDeclaration" && node.exportKind !== "type") {
      const source = run.host.importOf(module, node.source.value);
      if (node.exported) exports.props.set(nameOf(node.exported), source);
      else spreadInto(exports, source);
    } else if (node.type === "ExportNamedDeclaration" && node.exportKind !== "type") {
      for (const { local, exported } of node.specifiers) {
        if (node.source) exports.props.set(nameOf(exported), pick(node.source.value, nameOf(local), nameOf(exported)));
        else publish(nameOf(exported), nameOf(local));
      }
      const { declaration } = node;
      const patterns =
        declaration?.type === "VariableDeclaration"
          ? declaration.declarations.map(({ id }) => id)
          : declaration && "id" in declaration && declaration.id
            ? [declaration.id]
            : [];
      for (const pattern of patterns as Parameters<typeof childrenOf>[0][]) {
        const names = [pattern, ...childrenOf(pattern).flatMap(childrenOf)];
        for (const name of pattern.type === "Identifier" ? [pattern] : names)
          if (name.type === "Identifier") publish(name.name);
      }
    }
  }
}

/** Node's own modules are their default export; any other package's goes by the name that the file gives it. */
const defaultPath = (specifier: string | undefined, local: string) =>
  /^(node:|(fs|path|url|child_process)$)/.test(specifier ?? "") ? "" : local;
