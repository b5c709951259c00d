// Loads the file that argv names, calls its solution(n, tops), and writes the result to descriptor 3.
"use strict";

const fs = require("fs");

/** @typedef {(n: number, tops: number[]) => unknown} Solution */
/** @typedef {[(new () => Record<string, Solution>) & Record<string, Solution>, string]} Method */

/** The copy of the file sets semoFind on its first line, and its calls of solution go to semoCall. */
const hooks = /** @type {{semoFind: () => Solution | Method, semoCall: Solution}} */ (
  /** @type {unknown} */ (globalThis)
);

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
  const exited = new Error("process.exit() was called before solution was defined");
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
  // By its path, which leaves descriptor 0 unread for any code of the file's own.
  const numbers = fs.readFileSync("/dev/stdin", "utf8").trim().split(/\s/).map(Number);
  hooks.semoCall = () => 0;
  await load(process.argv[2]);
  hooks.semoCall = findSolution();
  const result = await hooks.semoCall(numbers[0], numbers.slice(1));
  fs.writeSync(3, typeof result === "string" || typeof result === "object" ? JSON.stringify(result) : String(result));
  process.exit(0);
}

main();
