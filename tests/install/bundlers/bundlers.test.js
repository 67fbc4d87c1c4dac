// Bundles main.js with each tool, and runs the result in Chromium. ../bundlers.sh sets this up.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import sirv from "sirv";
import webpack from "webpack";

const played = "score 6";
const excluded = { optimizeDeps: { exclude: ["cardgolf"] } };
const excludeLine = /optimizeDeps: \{ exclude: \["cardgolf"\] \}/;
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

function esbuilt(folder, ...more) {
  const usual = ["main.js", "--bundle", "--format=esm", `--outdir=${folder}`];
  execFileSync("node_modules/esbuild/bin/esbuild", [...usual, ...more], { stdio: "pipe" });
  return servedWithPage(folder);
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

test("Vite 7's dev server works with the line that the error names", async () => {
  assert.match(await viteDev("vite7"), excludeLine);
  assert.equal(await viteDev("vite7", excluded), played);
});

test("Vite 6's dev server works with the line that the error names", async () => {
  // Without it the server ends its process while it prepares the dependencies.
  const prepare = ["node_modules/vite6/bin/vite.js", "optimize"];
  assert.throws(() => execFileSync(process.execPath, prepare, { stdio: "pipe" }), excludeLine);
  assert.equal(await viteDev("vite6", excluded), played);
});

test("Vite 7's build needs no setting", async () => {
  assert.equal(await viteBuild("vite7"), played);
});

test("Vite 6's build works with the line that the error names", async () => {
  await assert.rejects(viteBuild("vite6"), /build: \{ target: "es2022" \}/);
  assert.equal(await viteBuild("vite6", { target: "es2022" }), played);
});

test("esbuild works with the line that the error names", async () => {
  const line = "cardgolf=cardgolf/cardgolf.wasm --loader:.wasm=copy";
  assert.match(await esbuilt("bare"), new RegExp(line));
  assert.equal(await esbuilt("whole", ...line.split(" ")), played);
});
