// Builds the small course in ./course. The built-in book is tested as it is committed.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const REPOSITORY = new URL("../../", import.meta.url);
export const SMALL_BOOK = new URL("target/browser-book/", REPOSITORY);

export function nimtutor(...args) {
  execFileSync("cargo", ["run", "--quiet", "--profile", "test", "--", ...args], {
    cwd: REPOSITORY,
    stdio: "pipe",
  });
}

export default function build() {
  nimtutor("book", "--lessons", "tests/browser/course", "--out", fileURLToPath(SMALL_BOOK));
}
