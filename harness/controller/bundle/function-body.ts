import { SourceMap, type SourceMapPayload } from "node:module";
import { relative, resolve, sep } from "node:path";
import { init, parse } from "es-module-lexer";
import { runtimeName } from "../../bundle.ts";
import { cyclicFiles, type Graph } from "./graph.ts";

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Turns esbuild's ES module into the body of an async function, line for line. */
export async function functionBody(module: string, fullMap: string, folder: string, graph: Graph) {
  const payload: SourceMapPayload = JSON.parse(fullMap);
  const originOf = origins(module, payload);
  const edits = literalsAsWritten(module, originOf);

  // In an import cycle, a file's functions can be called before its own code, and so its imports, has run.
  const cyclic = cyclicFiles(graph);
  const headings = new Set([...cyclic].map((file) => `// ${relative(folder, file).replaceAll(sep, "/")}`));
  const cycleStart = [...module.matchAll(/^\/\/ .+/gm)].find(([heading]) => headings.has(heading))?.index ?? Infinity;

  const loads = new Map<string, string>();
  await init;
  for (const found of parse(module)[0]) {
    if (found.type === "static") {
      const statement = module.slice(found.importStart, found.importEnd);
      const clause = module.slice(found.importStart + "import".length, found.start - 1).replace(/from\s*$/, "");
      const load = `await ${runtimeName}.load(${JSON.stringify(found.specifier)})`;
      loads.set(clause.trim(), load);
      const text = declaration(clause, load);
      const early = found.importStart > cycleStart && cyclic.has(graph.externals[found.specifier]?.importer ?? "");
      if (early) edits.push({ start: cycleStart, end: cycleStart, text: `${text}; ` });
      const lineBreaks = statement.replace(/[^\n]/g, "");
      edits.push({ start: found.importStart, end: found.importEnd, text: (early ? "" : text) + lineBreaks });
    } else if (found.type === "dynamic") {
      const importer = resolve(folder, originOf(found.importStart)?.source ?? "");
      const text = `${runtimeName}.file(${JSON.stringify(importer)}).import`;
      edits.push({ start: found.importStart, end: found.importStart + "import".length, text });
    }
  }
  // For `export * from` a package, esbuild uses the namespace above the line that imports it.
  for (const { 0: call, 1: name, index } of module.matchAll(/^__reExport\(\S+, (\S+)(?=\);$)/gm)) {
    const text = loads.get(`* as ${name}`);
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

/** Rewrites a clause such as `a, { b as c }` or `a, * as d`, in the form that esbuild prints it. */
function declaration(clause: string, namespace: string): string {
  const [, first, star, named] = /^\s*([^\s,{*]+)?,?\s*(?:\* as (\S+)|\{(.*)\})?\s*$/s.exec(clause)!;
  const fields = [first && `default: ${first}`, named?.replace(/\s+/g, " ").replace(/ as (?=[^\s,]+(,| ?$))/g, ": ")];
  const pattern = `{ ${fields.filter(Boolean).join(",")} }`;
  return star ? `const ${star} = ${namespace}, ${pattern} = ${star}` : `const ${pattern} = ${namespace}`;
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
