// The entry point for browsers and bundlers.
import { load } from "./wasm.js";

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  const bytes = await response.arrayBuffer();
  // A dev server may answer for a file that it lacks with its index.html.
  if (String.fromCharCode(...new Uint8Array(bytes.slice(0, 4))) === "\0asm") return bytes;
  throw new Error(
    `cardgolf.wasm is not at ${url.href} (HTTP ${response.status}). ` +
    'With Vite 6 or 7, add optimizeDeps: { exclude: ["cardgolf"] } to its config. ' +
    "With esbuild, add the arguments cardgolf=cardgolf/cardgolf.wasm --loader:.wasm=copy. " +
    "Otherwise copy the file there from the package.",
  );
}

const loading = download(new URL("./cardgolf.wasm", import.meta.url)).then(load);

// A bundler that refuses top-level await quotes these lines, so they hold the remedies.
// To build, Vite 6 needs build: { target: "es2022" }
await loading; // To serve: optimizeDeps: { exclude: ["cardgolf"] }

export * from "./api.js";
