import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { temporary } from "../support/canary.ts";

export const token = "not-a-real-token";

export function writeTree(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}

function pack(files) {
  const folder = temporary();
  writeTree(join(folder, "package"), files);
  return execFileSync("tar", ["czf", "-", "package"], { cwd: folder });
}

/**
 * A private registry on loopback. Each release is its files; one marked `broken` has no tarball.
 * `onDownload` can hold a tarball back by returning a promise.
 */
export async function startRegistry(releases) {
  const registry = { url: "", requests: 0, onDownload: undefined };
  const packed = releases.map(({ broken, ...files }) => ({
    broken,
    manifest: files["package.json"],
    tarball: pack(files),
  }));
  const server = createServer(async (request, response) => {
    registry.requests++;
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end("{}");
    const path = decodeURIComponent(request.url.slice(1));
    const download = packed.find(({ manifest }) => path === `${manifest.name}/-/${manifest.version}.tgz`);
    if (download && !download.broken) {
      await registry.onDownload?.();
      return response.end(download.tarball);
    }
    const own = packed.filter(({ manifest }) => manifest.name === path);
    if (own.length === 0) return response.writeHead(404).end("{}");
    const versions = own.map(({ manifest, tarball }) => {
      const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
      return [
        manifest.version,
        { ...manifest, dist: { integrity, tarball: `${registry.url}/${path}/-/${manifest.version}.tgz` } },
      ];
    });
    const time = Object.fromEntries(versions.map(([version]) => [version, "2020-01-01T00:00:00.000Z"]));
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({
        name: path,
        "dist-tags": { latest: versions.at(-1)[0] },
        time,
        versions: Object.fromEntries(versions),
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());
  registry.url = `http://127.0.0.1:${server.address().port}`;
  return registry;
}
