import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { asSchema } from "ai";
import { parseSync, Visitor } from "oxc-parser";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { z } from "zod";
import { invalid } from "./validation.ts";

const cwd = join(import.meta.dirname, "../specimens");

/** Evaluates a file's schemas alone: importing the apps would need their frameworks and run their set-up. */
function schemasIn(file) {
  const source = stripTypeScriptTypes(readFileSync(join(cwd, file), "utf8"));
  const text = (node) => source.slice(node.start, node.end);
  const constants = new Map();
  const found = new Set();
  new Visitor({
    VariableDeclarator: (node) => node.init && constants.set(node.id.name, text(node.init)),
    CallExpression: (node) => /^z\s*\.\w*object$/i.test(text(node.callee)) && found.add(text(node)),
    Property: (node) =>
      node.key.name === "inputSchema" && text(node.value)[0] === "{" && found.add(`z.object(${text(node.value)})`),
    ObjectExpression: (node) =>
      /^\{\s*\w+: z\./.test(text(node)) &&
      !/^\{\s*(input|output)?schema/i.test(text(node)) &&
      found.add(`z.object(${text(node)})`),
  }).visit(parseSync("app.js", source).program);
  const scope = new Proxy(
    {},
    { has: (_, name) => constants.has(name), get: (_, name) => constants.has(name) && evaluate(constants.get(name)) },
  );
  const evaluate = (code) => new Function("z", "scope", `with (scope) return (${code})`)(z, scope);
  return [...found].map(evaluate);
}

const files = globSync("**/*.ts", { cwd, ignore: "**/node_modules" }).filter((file) =>
  /from ["']zod/.test(readFileSync(join(cwd, file), "utf8")),
);

test.each(files)("every schema in %s gets arguments that it accepts", (file) => {
  const sources = schemasIn(file);
  expect(sources).not.toEqual([]);
  for (const source of sources) {
    for (const schema of [asSchema(source).jsonSchema, toJsonSchema(source)]) {
      expect(invalid(JSON.parse(JSON.stringify(schema)), (args) => source.safeParse(args).success)).toEqual([]);
    }
  }
});
