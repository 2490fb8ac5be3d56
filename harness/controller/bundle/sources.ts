import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type { Loader, OnLoadArgs, OnLoadResult, Plugin } from "esbuild";
import { runtimeName } from "../../bundle.ts";
import { installedPackage } from "../../import-chain.ts";

/** esbuild looks these replacements up in the scope of each file, where `load` declares `__file`. */
export const perFileNames = {
  "import.meta": "__file.meta",
  __dirname: "__file.meta.dirname",
  __filename: "__file.meta.filename",
  "require.resolve": "__file.require.resolve",
};
const usesPerFileName = /import\s*\.\s*meta|__dirname|__filename|require\s*\.\s*resolve/;

const scripts: Record<string, Loader> = {
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".tsx": "tsx",
  ".js": "jsx",
  ".mjs": "jsx",
  ".cjs": "jsx",
  ".jsx": "jsx",
  ".json": "json",
};
const styles = /\.(css|s[ac]ss|less|styl)$/i;
const media = /\.(png|jpe?g|gif|webp|avif|ico|bmp|svg|woff2?|[ot]tf|eot|mp[34]|webm|wav|ogg|pdf|wasm)$/i;

function load({ path, suffix, with: attributes }: OnLoadArgs): OnLoadResult | undefined {
  if (attributes.type === "bytes") return undefined;
  const query = new URLSearchParams(suffix);
  const raw = query.has("raw") || attributes.type === "text";
  if (!raw && (query.has("url") || media.test(path))) return { contents: path, loader: "text" };
  if (!raw && styles.test(path)) return { contents: "export default new Proxy({}, { get: (_, name) => name });" };

  const contents = new TextDecoder().decode(readFileSync(path));
  const loader = (!raw && scripts[extname(path).toLowerCase()]) || "text";
  if (loader === "text" || loader === "json" || !usesPerFileName.test(contents)) return { contents, loader };
  // It shares the first line, so that line numbers stay true.
  const declaration = `var __file = ${runtimeName}.file(${JSON.stringify(path)});`;
  return { contents: declaration + contents.replace(/^#!/, "//"), loader };
}

/** Reads each bundled file as a web bundler would, and adds the user's own to `files`. */
export function sources(files: Set<string>): Plugin {
  return {
    name: "sources",
    setup(build) {
      build.onLoad({ filter: /^/, namespace: "file" }, (file) => {
        if (!installedPackage(file.path)) files.add(file.path);
        return load(file);
      });
    },
  };
}
