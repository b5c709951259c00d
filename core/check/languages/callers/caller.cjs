// Loads the file that argv names and calls its function. See values.hpp for the arguments and the result.
"use strict";

const fs = require("fs");

/** @typedef {(...values: unknown[]) => unknown} Solution */
/** @typedef {[(new () => Record<string, Solution>) & Record<string, Solution>, string]} Method */

/** The copy of the file sets semoFind on its first line, and its calls of the function go to semoCall. */
const hooks = /** @type {{semoFind: () => Solution | Method, semoCall: Solution}} */ (
  /** @type {unknown} */ (globalThis)
);

/** @returns {unknown[]} */
function readArguments() {
  const tokens = fs.readFileSync("semo_arguments", "utf8").split(" ");
  let at = 0;
  /** @returns {unknown} */
  function read() {
    const token = tokens[at++];
    if (token[0] === "[") return Array.from({ length: Number(token.slice(1)) }, read);
    if (token[0] === "x") return Buffer.from(token.slice(1), "hex").toString();
    return token === "true" || token === "false" ? token === "true" : Number(token);
  }
  return /** @type {unknown[]} */ (read());
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function written(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {unknown[]} */ (value), written);
    return `[${items.length} ${items.join(" ")}`;
  }
  if (typeof value === "string") return "x" + Buffer.from(value).toString("hex");
  if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
  return "?" + Buffer.from(typeof value === "object" ? JSON.stringify(value) : String(value)).toString("hex");
}

/** @returns {Solution} */
function findSolution() {
  const found = hooks.semoFind();
  if (!Array.isArray(found)) return found;
  const [Owner, name] = found;
  const owner = name in Owner ? Owner : new Owner();
  return owner[name].bind(owner);
}

/** @param {string} path */
async function load(path) {
  // The file's own tester may end by exiting.
  const exit = process.exit;
  const exited = new Error("process.exit() was called before SEMO_FUNCTION was defined");
  process.exit = () => {
    throw exited;
  };
  try {
    if (path.endsWith(".mjs")) await import(require("url").pathToFileURL(path).href);
    else require(path);
  } catch (error) {
    // The file's own tests may well fail, since their calls were skipped.
    if (error !== exited && !fs.readFileSync(path, "utf8").includes("semoCall")) throw error;
    try {
      findSolution();
    } catch {
      throw error;
    }
  }
  process.exit = exit;
}

async function main() {
  const values = readArguments();
  hooks.semoCall = () => 0;
  await load(process.argv[2]);
  hooks.semoCall = findSolution();
  fs.writeFileSync(3, written(await hooks.semoCall(...values)));
  process.exit(0);
}

main();
