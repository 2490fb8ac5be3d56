import type { Node } from "oxc-parser";
import { keyOf, read, spreadInto, write } from "./properties.ts";
import type { Run } from "./run.ts";
import { valueIn, type Scope } from "./scope.ts";
import { across, either, itemsOf, list, struct, type Value } from "./value.ts";

/** The name of a property, a method or a member. */
export function propertyKey(run: Run, key: Node, computed: boolean, scope: Scope): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return !computed && key.type === "Identifier" ? key.name : keyOf(run.evaluate(key, scope));
}

/** Reads a property, and lets the host say what it means if it belongs to something from outside. */
export function member(run: Run, holder: Value, key: string | undefined, node: Node, scope: Scope): Value {
  const value = read(holder, key);
  const outside = (it: Value) =>
    it.kind === "unknown" ? run.host.readOutside(run, it, { module: scope.module, start: node.start }) : it;
  return across(value, outside);
}

/** Gives a value to a name or to a destructuring pattern. */
export function bind(run: Run, pattern: Node, value: Value, scope: Scope, as: "const" | "let" | "assignment"): void {
  switch (pattern.type) {
    case "Identifier": {
      const named = value.kind === "unknown" && !value.path ? { ...value, path: pattern.name } : value;
      run.host.named(value, pattern.name);
      if (as !== "assignment")
        return void scope.cells.set(pattern.name, { value: named, owner: as === "let" ? run : undefined });
      const cell = scope.find(pattern.name);
      return cell && run.write(cell, cell.owner && cell.owner !== run ? either([valueIn(cell), named]) : named);
    }
    case "AssignmentPattern": {
      const filled = across(value, (option) => {
        if (option.kind === "literal" && option.value === undefined) return run.evaluate(pattern.right, scope);
        if (option.kind !== "unknown") return option;
        // A default stands for what callers usually pass, unless it is a mere flag or an empty object.
        const fallback = run.evaluate(pattern.right, scope);
        return fallback.kind === "literal" || (fallback.kind === "struct" && !fallback.props.size)
          ? option
          : either([option, fallback]);
      });
      return bind(run, pattern.left, filled, scope, as);
    }
    case "ObjectPattern": {
      const taken: (string | undefined)[] = [];
      for (const property of pattern.properties) {
        if (property.type === "RestElement") {
          bind(
            run,
            property.argument,
            across(value, (option) => without(option, taken)),
            scope,
            as,
          );
        } else {
          taken.push(propertyKey(run, property.key, property.computed, scope));
          bind(run, property.value, member(run, value, taken.at(-1), property, scope), scope, as);
        }
      }
      return;
    }
    case "ArrayPattern":
      return bindEach(run, pattern.elements, value, scope, as);
    case "TSParameterProperty":
      return bind(run, pattern.parameter, value, scope, as);
    case "MemberExpression": {
      const key = propertyKey(run, pattern.property, pattern.computed, scope);
      if (key) run.host.named(value, key);
      return write(run.evaluate(pattern.object, scope), key, value, { module: scope.module, start: pattern.start });
    }
    case "TSAsExpression":
    case "TSNonNullExpression":
      return bind(run, pattern.expression, value, scope, as);
  }
}

export function bindEach(
  run: Run,
  patterns: (Node | null)[],
  values: Value,
  scope: Scope,
  as: "const" | "let" | "assignment",
): void {
  for (const [index, pattern] of patterns.entries()) {
    if (pattern?.type === "RestElement") {
      const { items, open } = itemsOf(values);
      bind(run, pattern.argument, list(items.slice(index), open), scope, as);
    } else if (pattern) bind(run, pattern, read(values, String(index)), scope, as);
  }
}

function without(value: Value, keys: (string | undefined)[]): Value {
  if (value.kind !== "struct") return value;
  const rest = struct();
  spreadInto(rest, value);
  for (const key of keys) if (key !== undefined) rest.props.delete(key);
  return rest;
}
