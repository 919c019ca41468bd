// Precompiles <bits/stdc++.h> before the tests, since reading it is most of the terminal's time on a sample.
// GCC finds the result through CPLUS_INCLUDE_PATH, and ignores it for a source or flags that it does not fit.

import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** As in solvers/cmd/ringside/internal/runner/compile.go. */
const builds = {
  plain: "-O2",
  checked: `-O0 -g1 -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG -fsanitize=address,undefined
    -fno-sanitize=shift-base,object-size,alignment,vptr,nonnull-attribute,vla-bound -fno-sanitize-recover=all`,
};

export default async function precompile() {
  if (process.platform !== "linux") return undefined;
  const cwd = await mkdtemp(join(tmpdir(), "ringside-headers-"));
  await mkdir(join(cwd, "bits/stdc++.h.gch"), { recursive: true });
  await writeFile(join(cwd, "all.hpp"), "#include <bits/stdc++.h>\n");
  await Promise.all(
    Object.entries(builds).map(([name, flags]) => {
      const args = `-std=gnu++17 -DONLINE_JUDGE ${flags} all.hpp -o ${name}.gch`.split(/\s+/);
      return promisify(execFile)("g++", args, { cwd });
    }),
  );
  for (const name of Object.keys(builds))
    await rename(join(cwd, `${name}.gch`), join(cwd, "bits/stdc++.h.gch", name));
  process.env.CPLUS_INCLUDE_PATH = cwd;
  return () => rm(cwd, { recursive: true });
}
