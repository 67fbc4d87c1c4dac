// Bundles main.js with each tool, and runs the result in Chromium. ../bundlers.sh sets this up.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import sirv from "sirv";
import webpack from "webpack";

const played = "score 6";
const host = "127.0.0.1";
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** What the page logs, or the message of the error that it throws. */
async function outcome(server) {
  const page = await browser.newPage();
  const result = new Promise((report) => {
    page.on("console", (message) => message.type() === "log" && report(message.text()));
    page.on("pageerror", (error) => report(error.message));
  });
  await page.goto(`http://${host}:${server.address().port}/`);
  return result.finally(() => page.close());
}

async function served(folder) {
  const server = createServer(sirv(folder)).listen(0, host);
  await once(server, "listening");
  return outcome(server).finally(() => server.close());
}

function servedWithPage(folder) {
  copyFileSync("index.html", `${folder}/index.html`);
  return served(folder);
}

async function viteDev(name, config) {
  const vite = await import(name);
  const server = await vite.createServer({ ...config, logLevel: "silent", server: { host } });
  await server.listen();
  return outcome(server.httpServer).finally(() => server.close());
}

async function viteBuild(name, build) {
  await (await import(name)).build({ build, logLevel: "silent" });
  return served("dist");
}

async function esbuilt(outdir, ...more) {
  const entryPoints = ["main.js", ...more];
  const loader = { ".wasm": "copy" };
  await esbuild.build({ entryPoints, outdir, loader, bundle: true, format: "esm" });
  return servedWithPage(outdir);
}

test("Vite 8 needs no setting", async () => {
  assert.equal(await viteDev("vite"), played);
  assert.equal(await viteBuild("vite"), played);
});

test("webpack needs no setting", async () => {
  const output = { path: resolve("webpacked") };
  await promisify(webpack)({ mode: "production", entry: "./main.js", output });
  assert.equal(await servedWithPage(output.path), played);
});

for (const name of ["vite6", "vite7"]) {
  test(`the dev server of ${name} works with the line that the error names`, async () => {
    assert.match(await viteDev(name), /optimizeDeps: \{ exclude: \["cardgolf"\] \}/);
    assert.equal(await viteDev(name, { optimizeDeps: { exclude: ["cardgolf"] } }), played);
  });
}

test("Vite 7's build needs no setting", async () => {
  assert.equal(await viteBuild("vite7"), played);
});

test("Vite 6's build works with the line that the error names", async () => {
  await assert.rejects(viteBuild("vite6"), /build: \{ target: "es2022" \}/);
  assert.equal(await viteBuild("vite6", { target: "es2022" }), played);
});

test("esbuild works with the line that the error names", async () => {
  assert.match(await esbuilt("bare"), /cardgolf=cardgolf\/cardgolf.wasm --loader:.wasm=copy/);
  assert.equal(await esbuilt("whole", { in: "cardgolf/cardgolf.wasm", out: "cardgolf" }), played);
});
