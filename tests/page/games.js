/** Views as today's server gives them, so that no test is of a shape that has gone. */

import { execFileSync } from "node:child_process";

const command = ["run", "python", "-m", "tests.page.games"];
const options = { cwd: new URL("../..", import.meta.url), maxBuffer: 2 ** 26 };

export const { going, over } = JSON.parse(execFileSync("uv", command, options));
