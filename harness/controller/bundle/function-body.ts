import { SourceMap, type SourceMapPayload } from "node:module";
import { relative, resolve, sep } from "node:path";
import { parseSync, type StaticImportEntry } from "oxc-parser";
import { runtimeName } from "../../bundle.ts";
import { constantSchemas } from "./constant-schemas.ts";
import { cyclicFiles, type Graph } from "./graph.ts";

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** In a longer bundle, which is mostly data, looking for constant schemas costs more than it saves. */
const longestSearched = 2_000_000;

/** Turns esbuild's ES module into the body of an async function, line for line. */
export function functionBody(module: string, fullMap: string, folder: string, graph: Graph, isApp: boolean) {
  const payload: SourceMapPayload = JSON.parse(fullMap);
  const originOf = origins(module, payload);
  const parsed = parseSync("bundle.js", module, { sourceType: "module", preserveParens: false });
  // A config alone is evaluated only once, and the report quotes its functions.
  const edits = (isApp && module.length < longestSearched ? constantSchemas(parsed) : []).flatMap(
    ({ start, end }): Edit[] => [
      { start, end: start, text: `${runtimeName}.schema(${start}, () => ` },
      { start: end, end, text: ")" },
    ],
  );
  edits.push(...literalsAsWritten(module, originOf));

  // In an import cycle, a file's functions can be called before its own code, and so its imports, has run.
  const cyclic = cyclicFiles(graph);
  const headings = new Set([...cyclic].map((file) => `// ${relative(folder, file).replaceAll(sep, "/")}`));
  const cycleStart = [...module.matchAll(/^\/\/ .+/gm)].find(([heading]) => headings.has(heading))?.index ?? Infinity;

  const loads = new Map<string, string>();
  for (const { start, end, moduleRequest, entries } of parsed.module.staticImports) {
    const load = `await ${runtimeName}.load(${JSON.stringify(moduleRequest.value)})`;
    for (const { localName } of entries.filter(isNamespace)) loads.set(localName.value, load);
    const text = declaration(entries, load);
    const early = start > cycleStart && cyclic.has(graph.externals[moduleRequest.value]?.importer ?? "");
    if (early) edits.push({ start: cycleStart, end: cycleStart, text });
    edits.push({ start, end, text: (early ? "" : text) + module.slice(start, end).replace(/[^\n]/g, "") });
  }
  for (const { start } of parsed.module.dynamicImports) {
    const importer = resolve(folder, originOf(start)?.source ?? "");
    const text = `${runtimeName}.file(${JSON.stringify(importer)}).import`;
    edits.push({ start, end: start + "import".length, text });
  }
  // For `export * from` a package, esbuild uses the namespace above the line that imports it.
  for (const { 0: call, 1: name, index } of module.matchAll(/^__reExport\(\S+, (\S+)(?=\);$)/gm)) {
    const text = loads.get(name!);
    if (text) edits.push({ start: index + call.length - name!.length, end: index + call.length, text });
  }

  let code = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    code += module.slice(done, start) + text;
    done = end;
  }
  return { code: code + module.slice(done), map: JSON.stringify({ ...payload, sourcesContent: undefined }) };
}

const isNamespace = ({ importName }: StaticImportEntry): boolean => importName.kind === "NamespaceObject";

/** Declares the names of one import statement. */
function declaration(entries: StaticImportEntry[], namespace: string): string {
  const star = entries.find(isNamespace)?.localName.value;
  const fields = entries
    .filter((entry) => !isNamespace(entry))
    .map(({ importName, localName }) => `${JSON.stringify(importName.name ?? "default")}: ${localName.value}`);
  const pattern = `{ ${fields.join(", ")} }`;
  return star ? `const ${star} = ${namespace}, ${pattern} = ${star};` : `const ${pattern} = ${namespace};`;
}

type Origins = (offset: number) => { source: string; text: string | undefined } | undefined;

/** Maps an offset in the output to its source file and, where a token starts there, the source text from that token on. */
function origins(module: string, payload: SourceMapPayload): Origins {
  let map: SourceMap | undefined;
  const lineStarts = [0, ...Array.from(module.matchAll(/\n/g), ({ index }) => index + 1)];
  const sourceLines = new Map<string, string[] | undefined>();
  return (offset) => {
    const line = lineStarts.findLastIndex((start) => start <= offset);
    const column = offset - lineStarts[line]!;
    const entry = (map ??= new SourceMap(payload)).findEntry(line, column);
    if (!("originalSource" in entry)) return undefined;
    const source = entry.originalSource;
    if (!sourceLines.has(source)) {
      sourceLines.set(source, payload.sourcesContent[payload.sources.indexOf(source)]?.split(/\r\n?|\n/));
    }
    const exact = entry.generatedLine === line && entry.generatedColumn === column;
    const text = exact ? sourceLines.get(source)?.[entry.originalLine]?.slice(entry.originalColumn) : undefined;
    return { source: decodeURIComponent(source), text };
  };
}

/** esbuild prints 5000 as `5e3` and undefined as `void 0`, but the report quotes functions to their authors. */
function literalsAsWritten(module: string, originOf: Origins): Edit[] {
  return [...module.matchAll(/(?<![\w.$])(?:\d+e-?\d+|void 0)(?![\w.])/g)].flatMap(({ 0: printed, index }) => {
    const text = /^(?:undefined\b|(?:[1-9][\d_]*|0)(?:\.[\d_]+)?)/.exec(originOf(index)?.text ?? "")?.[0];
    const same = printed === "void 0" ? text === "undefined" : Number(text?.replaceAll("_", "")) === Number(printed);
    return text && same ? [{ start: index, end: index + printed.length, text }] : [];
  });
}
