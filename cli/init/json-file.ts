import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { SetupError } from "../../harness/setup-error.ts";

/** The syntax tree of a file that must hold a JSON object. Comments and trailing commas are let through. */
export function jsonObject(file: string, text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error && tree?.type === "object") return tree;
  const line = text.slice(0, error?.offset ?? 0).split("\n").length;
  const cause = error
    ? printParseErrorCode(error.error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase()
    : "not an object";
  throw new SetupError(
    `${file}:${line} is not a valid JSON object (${cause}). Correct it, and run \`canary init\` again.`,
  );
}
