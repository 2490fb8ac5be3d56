import { type CallExpression, type Node, type ParseResult, type Span, Visitor } from "oxc-parser";

/** zod hands the argument of these to the app, which may change it. */
const handsOutItsArgument = new Set(["default", "prefault", "catch"]);

/**
 * The outermost expressions that build a zod schema from literals alone, which the sandbox need not build anew for
 * every probe. One that holds a function or a variable is left as it is, since that belongs to one instance of the app.
 */
export function constantSchemas(bundle: ParseResult): Span[] {
  // esbuild renames any inner variable that would shadow one of these.
  const zod = new Set(
    bundle.module.staticImports
      .filter(({ moduleRequest }) => /^zod[ /]/.test(moduleRequest.value))
      .flatMap(({ entries }) => entries.map(({ localName }) => localName.value)),
  );
  if (zod.size === 0) return [];

  function isFromZod(node: Node): boolean {
    if (node.type === "Identifier") return zod.has(node.name);
    if (node.type === "MemberExpression") return !node.computed && !node.optional && isFromZod(node.object);
    return node.type === "CallExpression" && isConstantCall(node);
  }

  function isConstantCall({ callee, arguments: args, optional }: CallExpression): boolean {
    const last = callee.type === "MemberExpression" ? callee.property : callee;
    const shares = last.type === "Identifier" && handsOutItsArgument.has(last.name);
    return !optional && isFromZod(callee) && args.every(shares ? isPrimitive : isConstant);
  }

  function isConstant(node: Node | null): boolean {
    if (node?.type === "ArrayExpression") return node.elements.every(isConstant);
    if (node?.type === "ObjectExpression") return node.properties.every(isConstant);
    if (node?.type === "Property") return !node.computed && isConstant(node.value);
    return node?.type === "CallExpression" ? isConstantCall(node) : isPrimitive(node);
  }

  const found: Span[] = [];
  const visitor = new Visitor({
    CallExpression(node) {
      if (node.start >= (found.at(-1)?.end ?? 0) && isConstantCall(node)) found.push(node);
    },
  });
  try {
    visitor.visit(bundle.program);
  } catch (error) {
    // Code that is nested deeply enough overflows the stack, and what comes after it is evaluated afresh.
    if (!(error instanceof RangeError)) throw error;
  }
  return found;
}

function isPrimitive(node: Node | null): boolean {
  if (node?.type === "UnaryExpression") return isPrimitive(node.argument);
  return node?.type === "Literal" || (node?.type === "TemplateLiteral" && node.expressions.length === 0);
}
