import { type ComponentChild, h } from "preact";
import { render } from "preact-render-to-string";
import { pageStyles } from "./page-styles.ts";
import { printable } from "./plain.ts";

export type Tone = "good" | "bad" | "warn" | "quiet";

export interface Section {
  title: string;
  /** A section with no content is left out. */
  content: ComponentChild[];
}

export interface Page {
  title: string;
  tone: Tone;
  /** The verdict, in a word or two. */
  heading: string;
  lines: string[];
  figures: { title: string; value: string; detail: string }[];
  sections: Section[];
  /** More CSS. Trusted. */
  styles?: string;
}

export const tag = (tone: Tone, text: string): ComponentChild => h("span", { class: `tag ${tone}` }, text);

export const code = (text: string): ComponentChild => h("code", null, text);

export const note = (text: string): ComponentChild => h("p", { class: "soft" }, text);

export const bullets = (items: ComponentChild[]): ComponentChild =>
  items.length > 0 &&
  h(
    "ul",
    null,
    items.map((item) => h("li", null, item)),
  );

export const definitions = (entries: [term: string, value: ComponentChild][]): ComponentChild =>
  h(
    "dl",
    null,
    entries.map(([term, value]) => [h("dt", null, term), h("dd", null, value)]),
  );

/** A plain table, or nothing where there are no rows. */
export const listTable = (head: string[], rows: ComponentChild[][]): ComponentChild =>
  rows.length > 0 &&
  h(
    "div",
    { class: "scroll" },
    h(
      "table",
      { class: "list" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          head.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map((cells) =>
          h(
            "tr",
            null,
            cells.map((cell) => h("td", null, cell)),
          ),
        ),
      ),
    ),
  );

const anchor = (title: string) => title.toLowerCase().replace(/\W+/g, "-");

/** One self-contained HTML file. It has no script, and its policy forbids every request. Strings are untrusted text. */
export function page({ title, tone, heading, lines, figures, sections, styles = "" }: Page): string {
  const shown = sections.filter(({ content }) => content.some(Boolean));
  const head = h(
    "head",
    null,
    h("meta", { charset: "utf-8" }),
    h("meta", {
      "http-equiv": "Content-Security-Policy",
      content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", null, `${heading}: ${title}`),
    // Without an icon of its own, a page that is served makes the browser ask for one.
    h("link", { rel: "icon", href: "data:," }),
    h("style", { dangerouslySetInnerHTML: { __html: pageStyles + styles } }),
  );
  const banner = h(
    "header",
    { class: `banner ${tone}` },
    h(
      "div",
      null,
      h("small", null, title),
      h("h1", null, heading),
      lines.map((line) => h("p", null, line)),
    ),
    figures.map((figure) =>
      h(
        "div",
        { class: "figure" },
        h("span", null, figure.title),
        h("strong", null, figure.value),
        h("small", null, figure.detail),
      ),
    ),
  );
  const main = h(
    "main",
    null,
    banner,
    h(
      "nav",
      null,
      shown.map((section) => h("a", { href: `#${anchor(section.title)}` }, section.title)),
    ),
    shown.map((section) => h("section", { id: anchor(section.title) }, h("h2", null, section.title), section.content)),
  );
  return `<!doctype html>\n${printable(render(h("html", { lang: "en" }, head, h("body", null, main))))}\n`;
}
