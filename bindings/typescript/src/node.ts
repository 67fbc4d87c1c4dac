// The entry point for Node.
import { readFile } from "node:fs/promises";
import { load } from "./wasm.js";

await load(await readFile(new URL("./cardgolf.wasm", import.meta.url)));

export * from "./api.js";
