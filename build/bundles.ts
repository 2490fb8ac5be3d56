import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

const repository = join(import.meta.dirname, "..");

/** Plain JavaScript that every run loads. Other packages are left to Node. */
const inlined = ["commander", "fastest-levenshtein", "klona", "preact", "preact-render-to-string", "semver", "zod"];

/**
 * Writes the command to `command/main.js` in a folder, and the sandbox to `sandbox/main.js`, where the command looks
 * for it. Node takes longer to find and link their modules one by one than to run them.
 */
export async function bundle(folder: string): Promise<void> {
  const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const program = (name: string, entry: string) =>
    build({
      absWorkingDir: repository,
      entryPoints: [entry],
      outdir: join(folder, name),
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      external: external.filter((each) => !inlined.includes(each)),
      logLevel: "silent",
    });
  await Promise.all([program("command", "cli/main.ts"), program("sandbox", "harness/sandbox/main.ts")]);
  const licences = inlined.map((name) => {
    const home = join(repository, "node_modules", name);
    const [file = "LICENSE"] = readdirSync(home).filter((each) => /^license/i.test(each));
    return `${name}\n\n${readFileSync(join(home, file), "utf8")}`;
  });
  writeFileSync(join(folder, "BUNDLED-LICENSES"), licences.join("\n\n"));
}
