// The check for old browsers finds what they lack.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

test("what iOS 15 lacks fails the check", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "thayam-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "new.js"),
    "AbortSignal.timeout(1); [1].toSorted(); [1].at(0); requestIdleCallback(alert);",
  );
  writeFileSync(
    join(folder, "new.css"),
    "a { --ink: light-dark(red, blue); user-select: none; width: 1cqw; height: 1dvh; }",
  );
  const check = fileURLToPath(new URL("../oldest-browsers.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  const lacking = [...stderr.matchAll(/: (\S+) is not in safari_ios/g)].map(([, name]) => name);
  assert.deepEqual(lacking, [
    "light-dark()",
    "user-select",
    "cqw",
    "timeout",
    "toSorted",
    "requestIdleCallback",
  ]);
  assert.equal(status, 1);
});
