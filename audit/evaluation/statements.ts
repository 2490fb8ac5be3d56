import type { ForInStatement, ForOfStatement, Node, SwitchStatement, TryStatement } from "oxc-parser";
import { joined, taking } from "./flow.ts";
import { keysOf } from "./globals.ts";
import { binary } from "./operators.ts";
import { bind, propertyKey } from "./patterns.ts";
import { elementsOf } from "./properties.ts";
import type { Run } from "./run.ts";
import type { Scope } from "./scope.ts";
import { optionsOf, struct, unknown, type Value } from "./value.ts";

export function execute(run: Run, node: Node, scope: Scope): void {
  switch (node.type) {
    case "Program":
    case "BlockStatement": {
      const inner = node.type === "Program" ? scope : scope.child();
      const statements = node.body.map((it) =>
        "declaration" in it && it.declaration?.type === "FunctionDeclaration" ? it.declaration : it,
      );
      for (const it of statements) if (it.type === "FunctionDeclaration") run.execute(it, inner);
      for (const it of statements) if (it.type !== "FunctionDeclaration") run.execute(it, inner);
      return;
    }
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return void scope.cells.set(node.id?.name ?? "default", { value: run.evaluate(node, scope) });
    case "ExportNamedDeclaration":
      return run.execute(node.declaration, scope);
    case "ExportDefaultDeclaration":
      if (node.declaration.type === "ClassDeclaration") return run.execute(node.declaration, scope);
      return void scope.cells.set("default", { value: run.evaluate(node.declaration, scope) });
    case "VariableDeclaration":
      for (const { id, init } of node.declarations) {
        const value = node.declare ? unknown() : run.evaluate(init, scope);
        bind(run, id, value, scope, node.kind === "let" || node.kind === "var" ? "let" : "const");
      }
      return;
    case "TSEnumDeclaration": {
      const members = node.body.members.map((it) => [
        propertyKey(run, it.id, false, scope),
        it.initializer ? run.evaluate(it.initializer, scope) : unknown(),
      ]);
      return void scope.cells.set(node.id.name, { value: struct(Object.fromEntries(members)) });
    }
    case "ExpressionStatement":
      return discard(run, run.evaluate(node.expression, scope), node.expression.type === "AwaitExpression");
    case "ReturnStatement":
      return run.leave("return", run.evaluate(node.argument, scope));
    case "ThrowStatement":
      return run.leave("throw", run.evaluate(node.argument, scope));
    case "BreakStatement":
      return run.leave("break");
    case "ContinueStatement":
      return run.leave("continue");
    case "LabeledStatement":
      return rejoin(run, "break", () => run.execute(node.body, scope));
    case "IfStatement":
      return void run.branch(
        run.evaluate(node.test, scope),
        () => run.execute(node.consequent, scope),
        () => run.execute(node.alternate, scope),
      );
    case "SwitchStatement":
      return rejoin(run, "break", () => cases(run, node, scope.child()));
    case "TryStatement":
      return attempt(run, node, scope);
    case "ForOfStatement":
    case "ForInStatement":
      return rejoin(run, "break", () => walk(run, node, scope));
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement": {
      const inner = scope.child();
      if (node.type === "ForStatement") {
        run.execute(node.init, inner);
        // The one pass stands for every pass, so the counter must be unknown in it.
        run.evaluate(node.update, inner);
      }
      const test = node.test && node.type !== "DoWhileStatement" ? run.evaluate(node.test, inner) : undefined;
      const bound =
        node.test?.type === "BinaryExpression" && node.test.right.type === "MemberExpression"
          ? node.test.right
          : undefined;
      const walked =
        bound?.property.type === "Identifier" && bound.property.name === "length"
          ? run.evaluate(bound.object, inner)
          : undefined;
      const pass = () => rejoin(run, "continue", () => run.execute(node.body, inner));
      const body = walked ? () => run.looping(walked, pass) : pass;
      return rejoin(run, "break", () => {
        if (test) run.branch(test, body, () => {});
        else body();
        if (!node.test || (node.test.type === "Literal" && node.test.value)) run.flow = undefined;
      });
    }
  }
}

/** A question that is awaited and whose result nobody reads is taken to refuse by throwing, unless it is known not to. */
function discard(run: Run, value: Value, awaited: boolean): void {
  const from = value.from?.filter(({ question }) => question === "callback" || question === "remote") ?? [];
  const opaque = optionsOf(value).every((option) => option.kind === "unknown" && !option.boolean);
  if (awaited && opaque && from.length > 0 && run.flow) run.flow = taking(run.flow, { from, verdict: true }, 1);
}

function rejoin(run: Run, kind: "break" | "continue", body: () => void): void {
  const exits = run.catching(kind, body);
  run.flow = joined([run.flow, ...exits.map(({ flow }) => flow)]);
}

function cases(run: Run, node: SwitchStatement, scope: Scope): void {
  const subject = run.evaluate(node.discriminant, scope);
  const enter = (index: number) => {
    for (const { consequent } of index < 0 ? [] : node.cases.slice(index))
      for (const it of consequent) run.execute(it, scope);
  };
  const from = (index: number): void => {
    const clause = node.cases[index];
    if (!clause) return enter(node.cases.findIndex(({ test }) => !test));
    if (!clause.test) return from(index + 1);
    run.branch(
      binary("===", subject, run.evaluate(clause.test, scope)),
      () => enter(index),
      () => from(index + 1),
    );
  };
  from(0);
}

function walk(run: Run, node: ForOfStatement | ForInStatement, scope: Scope): void {
  const source = run.evaluate(node.right, scope);
  const collection = node.type === "ForInStatement" ? keysOf(source) : source;
  for (const { value, rest } of elementsOf(collection)) {
    const pass = () => {
      const inner = scope.child();
      const declared = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
      bind(run, declared ?? node.left, value, inner, declared ? "const" : "assignment");
      rejoin(run, "continue", () => run.execute(node.body, inner));
    };
    if (rest) run.fork([() => run.looping(collection, pass), () => {}]);
    else pass();
  }
}

function attempt(run: Run, { block, handler, finalizer }: TryStatement, scope: Scope): void {
  const before = run.flow;
  const recover = (error: Value) => {
    const inner = scope.child();
    if (handler?.param) bind(run, handler.param, error, inner, "const");
    run.execute(handler?.body, inner);
  };
  if (handler) run.attempt(() => run.execute(block, scope), recover);
  else run.execute(block, scope);
  if (!finalizer) return;
  const after = run.flow;
  run.flow = after ?? before;
  run.execute(finalizer, scope);
  if (!after) run.flow = undefined;
}
