import type { Audit } from "../../audit/schema.ts";
import { writeFiles } from "../folder.ts";
import { tellGitHub, type Annotation } from "../syntax/github.ts";
import { html } from "./html.ts";
import { junit } from "./junit.ts";
import { markdown } from "./markdown.ts";
import { sarif } from "./sarif.ts";
import { isBlocker } from "./wording.ts";

/** audit.json comes last, so where it exists the others do too. */
export const auditFiles = ["audit.html", "audit.md", "audit.junit.xml", "audit.sarif", "audit.json"] as const;

/** Writes every format into `folder`, and on GitHub Actions annotates the findings. */
export function publishAudit(audit: Audit, folder: string, version: string, pathOf: (file: string) => string): void {
  const files: Record<(typeof auditFiles)[number], string> = {
    "audit.html": html(audit),
    "audit.md": markdown(audit),
    "audit.junit.xml": junit(audit),
    "audit.sarif": sarif(audit, version, pathOf),
    "audit.json": `${JSON.stringify(audit, null, 2)}\n`,
  };
  writeFiles(folder, files);
  const annotations = audit.findings.map((it): Annotation => ({
    level: isBlocker(it) ? "error" : "warning",
    title: `route-canary: ${it.rule}`,
    lines: [it.message],
    place: { file: pathOf(it.file), line: it.line },
  }));
  tellGitHub(annotations, files["audit.md"]);
}
