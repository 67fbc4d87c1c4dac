// Writes the raw declarations from cardgolf.h, so that they cannot drift from it, and a C file
// whose assertions let the compiler confirm every struct layout.
// Usage: node generate.js HEADER WASM OUT.ts OUT.c
import { readFileSync, writeFileSync } from "node:fs";

const [headerPath, wasmPath, typescriptPath, checksPath] = process.argv.slice(2);
const header = readFileSync(headerPath, "utf8").replace(/\/\*.*?\*\//gs, "");

const constants = [...header.matchAll(/CARDGOLF_(\w+)\s*=\s*(-?\d+)/g)]
  .map(([, name, value]) => ({ name, value: Number(value) }));

/** @param {string} type A C type, which may be followed by a name. */
function scriptType(type) {
  if (type.includes("*")) return "number";
  if (type.startsWith("void")) return "void";
  return type.startsWith("uint64_t") ? "bigint" : "number";
}

function functions() {
  const declarations = header.matchAll(/^CARDGOLF_API ([\w *]+?)\s*(cardgolf_\w+)\((.*?)\);/gms);
  return [...declarations].map(([, result, name, list]) => {
    const parameters = (list === "void" ? [] : list.split(","))
      .map((parameter) => `${/\w+$/.exec(parameter)?.[0]}: ${scriptType(parameter.trim())}`);
    return `  ${name}(${parameters.join(", ")}): ${scriptType(result)};`;
  });
}

/** @param {string} body The fields of a struct. */
function layout(body) {
  /** @type {Record<string, number>} */
  const offsets = {};
  let bytes = 0;
  for (const [, type, name, bounds] of body.matchAll(/(\w+\*?)\s+(\w+)((?:\[\d+\])*);/g)) {
    offsets[name] = bytes;
    const lengths = bounds.match(/\d+/g) ?? [];
    bytes += lengths.map(Number).reduce((size, n) => size * n, type === "double" ? 8 : 4);
  }
  return { bytes, offsets };
}

const structs = [...header.matchAll(/typedef struct cardgolf_(\w+) \{(.*?)\}/gs)]
  .map(([, name, body]) => ({ name, ...layout(body) }));

/** The names of every enumeration, as the library itself gives them. */
function names() {
  const module = new WebAssembly.Module(readFileSync(wasmPath));
  const unused = new Proxy({}, { get: () => () => 0 });
  const { exports } = new WebAssembly.Instance(module, new Proxy({}, { get: () => unused }));
  const nameOf = /** @type {(names: number, value: number) => number} */ (exports.cardgolf_name);
  const memory = Buffer.from(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  return constants.filter(({ name }) => name.startsWith("NAMES_")).map(({ name, value }) => {
    const words = [];
    for (let at = nameOf(value, 0); memory[at] !== 0; at = nameOf(value, words.length)) {
      words.push(memory.toString("utf8", at, memory.indexOf(0, at)));
    }
    return `  ${name.slice("NAMES_".length).toLowerCase()}: ${JSON.stringify(words)},`;
  });
}

/** @param {(status: number) => boolean} wanted */
function statuses(wanted) {
  const body = /enum cardgolf_status \{(.*?)\}/s.exec(header)?.[1] ?? "";
  return constants
    .filter(({ name, value }) => body.includes(`CARDGOLF_${name} `) && wanted(value))
    .map(({ name }) => JSON.stringify(name.toLowerCase()))
    .join(" | ");
}

const firstRule = constants.find(({ name }) => name === "UNKNOWN_MOVE")?.value ?? 0;

writeFileSync(typescriptPath, `// Generated from cardgolf.h by generate.js.
export interface Functions {
${functions().join("\n")}
}
${constants.map(({ name, value }) => `export const ${name} = ${value};`).join("\n")}
export const layouts = {
${structs.map(({ name, ...rest }) => `  ${name}: ${JSON.stringify(rest)},`).join("\n")}
} as const;
export const names = {
${names().join("\n")}
} as const;
export type RuleId = ${statuses((status) => status <= firstRule)};
export type ErrorCode = RuleId | ${statuses((status) => status < 0 && status > firstRule)};
`);

const checks = structs.flatMap(({ name, bytes, offsets }) => [
  `sizeof(cardgolf_${name}) == ${bytes}`,
  ...Object.entries(offsets).map(([field, at]) => `offsetof(cardgolf_${name}, ${field}) == ${at}`),
]);
writeFileSync(checksPath, `#include <cardgolf.h>
#include <stddef.h>
${checks.map((check) => `_Static_assert(${check}, "");`).join("\n")}
`);
