// Builds the books that the tests read, and records native sittings. The built-in book is tested as it is committed.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const REPOSITORY = new URL("../../", import.meta.url);
export const BUILT = new URL("target/browser/", REPOSITORY);
export const COURSE = ["--lessons", "tests/browser/course"];

function cargo(args, env = {}, input = "") {
  const options = { cwd: REPOSITORY, stdio: "pipe", encoding: "utf8", env: { ...process.env, ...env } };
  return execFileSync("cargo", args, { ...options, input });
}

/** Runs the program with its progress in `home`, and gives what it printed. */
export function nimtutorAt(home, args, input) {
  return cargo(["run", "--quiet", "--profile", "test", "--", ...args], { NIMTUTOR_HOME: home }, input);
}

export function nimtutor(...args) {
  return nimtutorAt(fileURLToPath(new URL("home", BUILT)), args);
}

export default function build() {
  const folder = (name) => fileURLToPath(new URL(name, BUILT));
  mkdirSync(folder("sittings"), { recursive: true });
  cargo(["test", "--lib", "web::tests"], { NIMTUTOR_SITTINGS: folder("sittings") });
  nimtutor("book", "--seed", "7", "--out", folder("seeded"));
  nimtutor("book", ...COURSE, "--out", folder("small"));
  nimtutor("book", ...COURSE, "--templates", "tests/fixtures/templates-1", "--out", folder("released"));
  nimtutor("export", "scorm", ...COURSE, "--out", folder("small.zip"));
  nimtutor("book", "--lessons", "tests/browser/french", "--out", folder("french"));
}
