// Runs esbuild with the options on the standard input. Its own command is a shell script on some
// systems, and Windows limits the length of a command line.

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

try {
  const options = JSON.parse(readFileSync(0, "utf8"));
  process.stdout.write(buildSync({ ...options, write: false }).outputFiles[0].contents);
} catch {
  process.exitCode = 1; // It has said why.
}
