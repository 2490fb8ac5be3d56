const hosts: [RegExp, string][] = [
  [/^(cloudflare|workerd):/, "Cloudflare Workers"],
  [/^bun(:|$)/, "Bun"],
  [/^(npm|jsr|https?):/, "Deno"],
  [/^@tauri-apps\//, "Tauri"],
  [/^electron(\/|$)/, "Electron"],
];

/** The host other than Node that an import needs, if any. */
export function foreignHost(specifier: string): string | undefined {
  return hosts.find(([pattern]) => pattern.test(specifier))?.[1];
}
