import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import {
  visitorKeys,
  type LogicalExpression,
  type Node,
  type ObjectExpression,
  type TemplateLiteral,
} from "oxc-parser";
import { isVerdictName } from "../vocabulary.ts";
import { callExpression, closureOf, spreadArguments } from "./calls.ts";
import { answerOf, binary, concatenation, unary } from "./operators.ts";
import { bind, member, propertyKey } from "./patterns.ts";
import { spreadInto } from "./properties.ts";
import type { Run } from "./run.ts";
import { valueIn, type Scope } from "./scope.ts";
import {
  across,
  derive,
  either,
  isNullish,
  literal,
  native,
  nothing,
  optionsOf,
  stringOf,
  struct,
  structsOf,
  truthOf,
  unknown,
  type Struct,
  type Value,
} from "./value.ts";

export function evaluate(run: Run, node: Node, scope: Scope): Value {
  const { module } = scope;
  switch (node.type) {
    case "Literal":
      if (node.value instanceof RegExp) return { ...struct({}, true), pattern: node.value };
      return typeof node.value === "bigint" ? unknown() : literal(node.value, { module, start: node.start });
    case "TemplateLiteral":
      return template(run, node, scope);
    case "Identifier":
      return variable(run, node.name, scope);
    case "ThisExpression":
      return variable(run, "this", scope);
    case "MetaProperty":
      return struct({ url: literal(pathToFileURL(module.file).href), dirname: literal(dirname(module.file)) }, true);
    case "ArrayExpression":
      return spreadArguments(run, node.elements, scope);
    case "ObjectExpression":
      return object(run, node, scope);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
    case "ClassExpression":
    case "ClassDeclaration":
      return closureOf(run, node, scope);
    case "MemberExpression":
      return member(
        run,
        run.evaluate(node.object, scope),
        propertyKey(run, node.property, node.computed, scope),
        node,
        scope,
      );
    case "CallExpression":
    case "NewExpression":
      return callExpression(run, node, scope);
    case "TaggedTemplateExpression":
      return run.apply(run.evaluate(node.tag, scope), [template(run, node.quasi, scope)], {
        module,
        start: node.start,
      });
    case "ImportExpression":
      return imported(run, run.evaluate(node.source, scope), scope);
    case "AwaitExpression":
    case "YieldExpression":
      return run.evaluate(node.argument, scope);
    case "ChainExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSInstantiationExpression":
      return run.evaluate(node.expression, scope);
    case "UnaryExpression":
      return unary(node.operator, run.evaluate(node.argument, scope));
    case "BinaryExpression":
      return binary(node.operator, run.evaluate(node.left, scope), run.evaluate(node.right, scope));
    case "LogicalExpression":
      return logical(run, node.operator, node, scope);
    case "ConditionalExpression":
      return run.branch(
        run.evaluate(node.test, scope),
        () => run.evaluate(node.consequent, scope),
        () => run.evaluate(node.alternate, scope),
      );
    case "SequenceExpression":
      return node.expressions.map((part) => run.evaluate(part, scope)).at(-1) ?? nothing;
    case "UpdateExpression":
      bind(run, node.argument, unknown(), scope, "assignment");
      return unknown();
    case "AssignmentExpression": {
      const operator = node.operator.slice(0, -1);
      const isLogical = operator === "??" || operator === "||" || operator === "&&";
      const value = isLogical ? logical(run, operator, node, scope) : run.evaluate(node.right, scope);
      bind(run, node.left, isLogical || !operator ? value : derive(unknown(), value), scope, "assignment");
      return value;
    }
    case "JSXAttribute": {
      const value =
        node.value?.type === "JSXExpressionContainer" ? run.evaluate(node.value.expression, scope) : nothing;
      if (node.name.type === "JSXIdentifier") run.host.named(value, node.name.name);
      return value;
    }
    default:
      for (const child of childrenOf(node)) run.evaluate(child, scope);
      return unknown();
  }
}

export const childrenOf = (node: Node): Node[] =>
  (visitorKeys[node.type] ?? [])
    .flatMap((key) => (node as unknown as Record<string, Node | Node[] | null>)[key] ?? [])
    .filter(Boolean);

function imported(run: Run, specifier: Value, scope: Scope): Value {
  const name = stringOf(specifier);
  return name === undefined ? unknown() : run.host.importOf(scope.module, name);
}

function variable(run: Run, name: string, scope: Scope): Value {
  const cell = scope.find(name);
  if (!cell) {
    if (name === "undefined") return nothing;
    if (name === "__dirname") return literal(dirname(scope.module.file));
    return name === "require" ? native(([specifier = nothing]) => imported(run, specifier, scope)) : unknown(name);
  }
  const value = cell.owner && cell.owner !== run ? either([valueIn(cell), unknown(name)]) : valueIn(cell);
  return value.from && isVerdictName(name) ? derive(value, { verdict: true }) : value;
}

function template(run: Run, node: TemplateLiteral, scope: Scope): Value {
  const parts = node.quasis.flatMap((quasi, i) => {
    const expression = node.expressions[i];
    return [literal(quasi.value.cooked ?? ""), ...(expression ? [run.evaluate(expression, scope)] : [])];
  });
  return concatenation(parts);
}

function object(run: Run, node: ObjectExpression, scope: Scope): Value {
  const made: Struct = { ...struct(), site: { module: scope.module, start: node.start } };
  const spread: Struct[] = [];
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      const source = run.evaluate(property.argument, scope);
      spreadInto(made, source);
      spread.push(...structsOf(source));
      continue;
    }
    const key = propertyKey(run, property.key, property.computed, scope);
    const inner = property.value.type === "FunctionExpression" ? scope.child() : scope;
    if (inner !== scope) inner.cells.set("this", { value: made });
    const value = property.kind === "init" ? run.evaluate(property.value, inner) : unknown(key);
    if (key === undefined) {
      made.open = true;
      continue;
    }
    run.host.named(value, key);
    made.props.set(key, value);
    made.keys.set(key, { module: scope.module, start: property.start });
  }
  run.host.madeStruct(run, made, spread);
  return made;
}

function logical(
  run: Run,
  operator: LogicalExpression["operator"],
  node: { left: Node; right: Node },
  scope: Scope,
): Value {
  const left = run.evaluate(node.left, scope);
  const keeps = (option: Value): boolean | undefined => {
    if (option.kind === "unknown") return undefined;
    return operator === "??" ? !isNullish(option) : truthOf(option) === (operator === "||");
  };
  // Where `a && b` stops at an unknown `a`, the result is falsy, whatever `a` is.
  const kept = () =>
    either(
      optionsOf(left)
        .filter((option) => keeps(option) !== false)
        .map((option) => {
          const settled = option.kind === "unknown" && (operator === "&&" || (operator === "||" && option.boolean));
          return settled ? literal(operator === "||") : option;
        }),
    );
  const test = derive(
    across(left, (option) => answerOf(keeps(option))),
    left,
  );
  return derive(
    run.branch(test, kept, () => run.evaluate(node.right, scope)),
    left,
  );
}
