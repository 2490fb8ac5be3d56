import { type Node, type Statement, visitorKeys } from "oxc-parser";
import type { Module } from "../../audit/source/module.ts";

/** A name that a module takes from another. `*` stands for all of its exports. */
export interface Imported {
  specifier: string;
  name: string;
}

/** What a module declares at its top level. */
export interface Declarations {
  /** For each name, its value, then the statements that go on to set it up, as `app.post(...)` does. */
  values: Map<string, Node[]>;
  imports: Map<string, Imported>;
  /** The top-level name behind each export. */
  exports: Map<string, string>;
  /** The specifiers of `export * from`. */
  stars: string[];
}

export function* descendants(node: Node): Generator<Node> {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    for (const key of visitorKeys[next.type] ?? []) {
      const isLabel = (key === "property" || key === "key") && !("computed" in next && next.computed);
      if (isLabel || /^type[A-Z]|^returnType$/.test(key)) continue;
      for (const child of [Reflect.get(next, key) as Node | Node[] | null].flat()) if (child) pending.push(child);
    }
  }
}

export const nameOf = (node: Node): string =>
  node.type === "Identifier" ? node.name : node.type === "Literal" ? String(node.value) : "";

/** An expression without its `await` and its type assertions. */
export function bare(node: Node): Node {
  if (node.type === "AwaitExpression") return bare(node.argument);
  return /^TS(As|Satisfies|NonNull)Expression$/.test(node.type) ? bare(Reflect.get(node, "expression")) : node;
}

/** The identifier with which a chain such as `new a.B().c().d` starts. */
export function headOf(node: Node): string {
  const chain = bare(node);
  if (chain.type === "CallExpression" || chain.type === "NewExpression") return headOf(chain.callee);
  return chain.type === "MemberExpression" ? headOf(chain.object) : nameOf(chain);
}

/** The specifier of a `require()` or an `import()`. */
export function specifierOf(node: Node): string | undefined {
  if (node.type === "ImportExpression") return nameOf(node.source);
  const [first] = node.type === "CallExpression" && nameOf(node.callee) === "require" ? node.arguments : [];
  return first && nameOf(first);
}

/** Reads the top level of an ES or CommonJS module. */
export function declarationsOf(module: Module): Declarations {
  const { values, imports, exports, stars }: Declarations = {
    values: new Map(),
    imports: new Map(),
    exports: new Map(),
    stars: [],
  };

  function declare(target: Node, value: Node): string[] {
    const specifier = specifierOf(bare(value));
    const parts =
      target.type === "ObjectPattern"
        ? target.properties.flatMap((it) =>
            it.type === "Property" ? [[nameOf(it.value), nameOf(it.key)] as const] : [],
          )
        : [[nameOf(target), "*"] as const];
    for (const [local, name] of parts) {
      if (specifier) imports.set(local, { specifier, name });
      else values.set(local, [bare(value)]);
    }
    return parts.map(([local]) => local);
  }

  function exportValue(name: string, value: Node): void {
    const own = "id" in value && value.id ? nameOf(value.id) : `export ${name}`;
    if (bare(value).type !== "Identifier") values.set(own, [bare(value)]);
    exports.set(name, bare(value).type === "Identifier" ? nameOf(bare(value)) : own);
  }

  function readExpression(node: Node): void {
    const target = node.type === "AssignmentExpression" ? node.left : node;
    const exported = /^(?:module\.exports|(?:module\.)?exports\.(\w+))$/.exec(
      module.text.slice(target.start, target.end),
    );
    if (!exported || node.type !== "AssignmentExpression") values.get(headOf(target))?.push(node);
    else if (exported[1] || node.right.type !== "ObjectExpression") exportValue(exported[1] ?? "default", node.right);
    else for (const it of node.right.properties) if (it.type === "Property") exportValue(nameOf(it.key), it.value);
  }

  /** Returns the names that a statement declares. */
  function read(node: Statement): string[] {
    switch (node.type) {
      case "VariableDeclaration":
        return node.declarations.flatMap((it) => declare(it.id, it.init ?? it));
      case "FunctionDeclaration":
      case "ClassDeclaration":
        return node.id ? declare(node.id, node) : [];
      case "ImportDeclaration":
        for (const it of node.importKind === "type" ? [] : node.specifiers) {
          const name = "imported" in it ? nameOf(it.imported) : it.type === "ImportDefaultSpecifier" ? "default" : "*";
          imports.set(it.local.name, { specifier: node.source.value, name });
        }
        break;
      case "ExportNamedDeclaration":
        for (const name of node.declaration ? read(node.declaration) : []) exports.set(name, name);
        for (const { local, exported } of node.specifiers) {
          const own = node.source ? `export ${nameOf(exported)}` : nameOf(local);
          if (node.source) imports.set(own, { specifier: node.source.value, name: nameOf(local) });
          exports.set(nameOf(exported), own);
        }
        break;
      case "ExportDefaultDeclaration":
        exportValue("default", node.declaration);
        break;
      case "ExportAllDeclaration":
        if (!node.exported) stars.push(node.source.value);
        break;
      case "ExpressionStatement":
        readExpression(node.expression);
    }
    return [];
  }

  module.program.body.forEach(read);
  return { values, imports, exports, stars };
}
