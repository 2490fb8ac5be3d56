export { type Config, defineConfig } from "./harness/config.ts";
