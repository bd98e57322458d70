import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { broken, isAlive, PATIENTLY, run } from "../../cli/programs.ts";
import { scratchFolder } from "../../support/masume.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

describe.concurrent("a program's children die with it", () => {
  test.for(["exit", "SIGINT", "SIGTERM", "SIGHUP"])("on %s", async (end) => {
    const file = join(scratch.path, end);
    const program = broken("has-children", file, end === "exit" ? "exit" : "sleep");
    const judging = run("judge --case 25 --time-limit 100", program);
    const family = await vi.waitFor(
      () =>
        readFileSync(file, "utf8")
          .match(/^(\d+) (\d+) (\d+)\n/)
          .slice(1)
          .map(Number),
      PATIENTLY,
    );
    if (end !== "exit") judging.kill(end);
    expect((await judging).stdout).toContain(end === "exit" ? "no-answer" : "interrupted");
    await vi.waitFor(() => expect(family.filter(isAlive)).toEqual([]), PATIENTLY);
  });
});

describe.concurrent("a program that cannot be started is a wrong call", () => {
  const files = { "a.py": 0o644, plain: 0o644, orphan: 0o755 };
  for (const [name, mode] of Object.entries(files)) {
    writeFileSync(join(scratch.path, name), "#!/no/such/interpreter\n", { mode });
  }

  writeFileSync(join(scratch.path, "b.rb"), "puts 1\n", { mode: 0o755 });

  test.for([
    [["./b.rb"], "-- ruby ./b.rb"],
    [["no-such-program"], "no such program on the PATH"],
    [["./a.out"], "no such file"],
    [["python3 a.py"], "Do not quote it together"],
    [["typo.cpp"], "no such file"],
    [["./plain"], "chmod +x ./plain"],
    [["orphan"], "Write ./orphan"],
    [["./orphan"], "interpreter on its first line is missing"],
    [["python3", "-u", "typo.py"], '"typo.py": there is no such file'],
    [["."], "a folder"],
  ])("%j", async ([program, advice]) => {
    const { exitCode, stdout, stderr } = await run("judge", program, { cwd: scratch.path });
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toContain(advice);
  });
});
