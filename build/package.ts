// The last step of `build`: tsc has compiled every file, and the two programs are replaced by their bundles.
import { join } from "node:path";
import { bundle } from "./bundles.ts";

await bundle(join(import.meta.dirname, "../dist/harness"));
