// Copies the built package beside the page, which makes this folder a whole static site, and
// serves it on loopback. Usage: node serve.js [PORT]
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const site = new URL(".", import.meta.url);
cpSync(new URL("../../bindings/typescript/dist", site), new URL("cardgolf", site),
  { recursive: true });

const server = createServer(sirv(fileURLToPath(site), { dev: true }));
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
