// Builds the books that the tests read, and records native sittings. The built-in book is tested as it is committed.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const REPOSITORY = new URL("../../", import.meta.url);
export const BUILT = new URL("target/browser/", REPOSITORY);

function cargo(args, env = {}) {
  execFileSync("cargo", args, { cwd: REPOSITORY, stdio: "pipe", env: { ...process.env, ...env } });
}

export function nimtutor(...args) {
  cargo(["run", "--quiet", "--profile", "test", "--", ...args]);
}

export default function build() {
  const folder = (name) => fileURLToPath(new URL(name, BUILT));
  const course = ["--lessons", "tests/browser/course"];
  mkdirSync(folder("sittings"), { recursive: true });
  cargo(["test", "--lib", "web::tests"], { NIMTUTOR_SITTINGS: folder("sittings") });
  nimtutor("book", "--seed", "7", "--out", folder("seeded"));
  nimtutor("book", ...course, "--out", folder("small"));
  nimtutor("book", ...course, "--templates", "tests/fixtures/templates-1", "--out", folder("released"));
  nimtutor("book", "--lessons", "tests/browser/french", "--out", folder("french"));
}
