import type { Adapter } from "../../harness/adapter.ts";
import { clientDriver } from "./driver.ts";
import { fixes } from "./fixes.ts";
import { handlerLink } from "./http-link.ts";
import { serverLink, stdioLink } from "./memory-link.ts";
import { seams } from "./seams.ts";

export const mcp: Adapter = {
  name: "the MCP SDK",
  packages: { "@modelcontextprotocol/sdk": ">=1.24.0 <1.33.0", "@modelcontextprotocol/server": ">=2.0.0 <2.7.0" },
  seams,
  async detect(entry, app, observer) {
    const link = await serverLink(entry);
    return link && clientDriver(link, app, observer);
  },
  async detectHandler(handler, app, observer) {
    const link = await handlerLink(handler, app);
    return link && clientDriver(link, app, observer);
  },
  detectProgram(app, observer) {
    const link = stdioLink(observer);
    return link && clientDriver(link, app, observer);
  },
  fixes,
};
