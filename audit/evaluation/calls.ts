import type { CallExpression, Class, NewExpression, Node } from "oxc-parser";
import type { Site } from "../source/module.ts";
import { decidersOf, joined } from "./flow.ts";
import { callGlobal } from "./globals.ts";
import { callMethod } from "./methods.ts";
import { bindEach, member, propertyKey } from "./patterns.ts";
import { read } from "./properties.ts";
import type { Run } from "./run.ts";
import { valueIn, type Scope } from "./scope.ts";
import {
  derive,
  either,
  isNullish,
  itemsOf,
  list,
  native,
  nothing,
  optionsOf,
  struct,
  unknown,
  type Closure,
  type List,
  type Struct,
  type Value,
} from "./value.ts";

const maxDepth = 24;

export const isClass = (node: Node): node is Class =>
  node.type === "ClassDeclaration" || node.type === "ClassExpression";

export function closureOf(run: Run, node: Closure["node"], scope: Scope): Closure {
  const made: Closure = { kind: "closure", node, scope, name: node.id?.name ?? "" };
  run.host.madeClosure(run, made);
  return made;
}

export const siteOf = ({ scope, node }: Closure): Site => ({ module: scope.module, start: node.start });

export function spreadArguments(run: Run, nodes: (Node | null)[], scope: Scope): List {
  const made = list([]);
  for (const node of nodes) {
    if (node?.type !== "SpreadElement") made.items.push(run.evaluate(node, scope));
    else {
      const { items, open } = itemsOf(run.evaluate(node.argument, scope));
      made.items.push(...items.slice(0, 2048));
      made.open ||= open || items.length > 2048;
    }
  }
  return made;
}

export function callExpression(run: Run, node: CallExpression | NewExpression, scope: Scope): Value {
  const site = { module: scope.module, start: node.start };
  let target: Node = node.callee;
  while (target.type === "TSNonNullExpression" || target.type === "TSAsExpression" || target.type === "ChainExpression")
    target = target.expression;
  const args = () => {
    const { items, open } = spreadArguments(run, node.arguments, scope);
    return open ? [...items, unknown(), unknown()] : items;
  };
  if (target.type === "Super") {
    const parent = scope.find("super");
    return parent ? run.apply(valueIn(parent), args(), site) : unknown();
  }
  if (target.type !== "MemberExpression") return run.apply(run.evaluate(target, scope), args(), site);
  if (target.property.type === "Identifier" && target.property.name === "catch") {
    const promise = target.object;
    return run.attempt(
      () => run.evaluate(promise, scope),
      (error) => run.apply(args()[0] ?? nothing, [error], site),
    );
  }

  const receiver = run.evaluate(target.object, scope);
  const key = propertyKey(run, target.property, target.computed, scope);
  const given = args();
  const call = (holder: Value) =>
    (key === undefined ? undefined : callMethod(run, holder, key, given, site)) ??
    run.apply(
      holder.kind === "closure" ? staticMember(run, holder, key) : member(run, holder, key, target, scope),
      given,
      site,
    );
  const result = eachOf(run, receiver, call);
  const filled = (receiver.kind === "list" || (receiver.kind === "struct" && receiver.map)) && receiver.open;
  const named = target.object.type === "MemberExpression" ? target.object.property : target.object;
  return filled && "name" in named ? run.host.usedStore(run, `${named.name}.${key}`, result, site) : result;
}

export function apply(run: Run, callee: Value, args: Value[], site: Site): Value {
  return eachOf(run, callee, (it) => {
    if (it.kind === "native") return it.apply(args, site, run);
    if (it.kind === "unknown") return callGlobal(run, it, args, site) ?? run.host.callOutside(run, it, args, site);
    if (it.kind !== "closure") return unknown();
    if (!isClass(it.node)) return enter(run, it, args, site);
    const made: Struct = { ...struct({}, true), site };
    construct(run, it, made, args, site);
    return made;
  });
}

function eachOf(run: Run, value: Value, use: (option: Value) => Value): Value {
  if (value.kind !== "choice" && !isNullish(value)) return use(value);
  const present = optionsOf(value).filter((option) => !isNullish(option));
  const marked = (option: Value) => (option.kind === "unknown" ? derive(option, value) : option);
  return derive(present.length === 0 ? nothing : run.fork(present.map((option) => () => use(marked(option)))), value);
}

/** Runs the body inside a function's frame, unless that would be recursion. */
function framed(run: Run, closure: Closure, site: Site, body: () => Value): Value {
  const { stack, frames } = run;
  if (frames.length >= maxDepth || frames.includes(closure)) return unknown(closure.name);
  run.entered.add(closure);
  return run.host.callInside(run, closure, site, () => {
    Object.assign(run, { stack: [...stack, site], frames: [...frames, closure] });
    const result = body();
    Object.assign(run, { stack, frames });
    return result;
  });
}

function enter(run: Run, closure: Closure, args: Value[], site: Site): Value {
  const { node } = closure;
  if (isClass(node)) return unknown();
  return framed(run, closure, site, () => {
    const before = run.flow;
    const scope = closure.scope.child();
    bindEach(run, node.params, list(args), scope, "const");
    const returns = run.catching("return", () => {
      if (node.body?.type === "BlockStatement") run.execute(node.body, scope);
      run.leave("return", node.body?.type === "BlockStatement" ? nothing : run.evaluate(node.body, scope));
    });
    run.flow = joined(returns.map(({ flow }) => flow));
    // Which value comes back depends on the tests that chose between the returns.
    const choosers =
      returns.length > 1 ? returns.flatMap(({ flow }) => decidersOf(flow)).filter((it) => !before?.sides.has(it)) : [];
    return derive(either(returns.map(({ value }) => value)), ...choosers);
  });
}

function staticMember(run: Run, closure: Closure, key: string | undefined): Value {
  for (const it of isClass(closure.node) ? closure.node.body.body : []) {
    if ("key" in it && it.static && propertyKey(run, it.key, it.computed, closure.scope) === key)
      return run.evaluate(it.value, closure.scope);
  }
  return unknown(`${closure.name}.${key}`);
}

function construct(run: Run, closure: Closure, made: Struct, args: Value[], site: Site): void {
  const { node } = closure;
  if (!isClass(node)) return;
  framed(run, closure, site, () => {
    const parent = run.evaluate(node.superClass, closure.scope);
    const scope = closure.scope.child();
    const members = node.body.body.flatMap((it) => ("key" in it && !it.static && it.value ? it : []));
    const constructor = members.find((it) => "kind" in it && it.kind === "constructor")?.value;
    const inherit = (given: Value[]) => {
      if (parent.kind === "closure") construct(run, parent, made, given, site);
      for (const it of members) {
        const key = propertyKey(run, it.key, it.computed, scope);
        if (key === undefined || it.value === constructor) continue;
        const value = "kind" in it && it.kind !== "method" ? unknown(key) : run.evaluate(it.value, scope);
        run.host.named(value, key);
        // Any method may change a field.
        made.props.set(
          key,
          value.kind === "literal" && typeof value.value !== "string" ? either([value, unknown(key)]) : value,
        );
      }
      return nothing;
    };
    scope.cells.set("this", { value: made }).set("super", { value: native(inherit) });
    if (constructor?.type === "FunctionExpression") {
      for (const [index, parameter] of constructor.params.entries()) {
        if (parameter.type !== "TSParameterProperty" || parameter.parameter.type !== "Identifier") continue;
        const given = read(list(args), String(index));
        made.props.set(
          parameter.parameter.name,
          given.kind === "unknown" && !given.path ? unknown(parameter.parameter.name) : given,
        );
      }
    }
    if (!constructor || !node.superClass) inherit(args);
    if (constructor?.type === "FunctionExpression")
      enter(run, { kind: "closure", node: constructor, scope, name: "constructor" }, args, site);
    if (parent.kind === "unknown") run.host.madeInstance(run, Object.assign(made, { site: siteOf(closure) }), parent);
    return made;
  });
}
