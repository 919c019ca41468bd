// A coach's work: a class and the official tests, in the page and in the terminal.

import { spawnSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { distFolder, webFolder } from "../testing/servers.js";
import { expect, JOB_MS, solution, test } from "./support/program.js";
import { phone } from "./support/test.js";
import { violationsIn } from "./support/violations.js";

const archive = (name) => join(webFolder, `../solvers/testset/testdata/${name}.zip`);

const reading = "input()\nkeys = input()\n";
const missesOO = `${reading}print(keys.replace("jj", "JJ").replace("ii", "II"))\n`;
const right = missesOO.replace("keys.", 'keys.replace("oo", "OO").');
const onOO = (statement) => right.replace(reading, `${reading}while "oo" in keys:\n    ${statement}\n`);

/** Takes paths with their contents, where an object is a zip. It returns the root. */
async function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    await mkdir(dirname(path), { recursive: true });
    if (typeof content === "string" || Buffer.isBuffer(content)) await writeFile(path, content);
    else {
      const cwd = await write(`${root}.${name.replaceAll("/", ".")}`, content);
      const tops = new Set(Object.keys(content).map((inner) => `./${inner.split("/")[0]}`));
      expect(spawnSync("python3", ["-m", "zipfile", "-c", path, ...tops], { cwd }).status).toBe(0);
    }
  }
  return root;
}

/** Each student's name, file, its content, and the verdict and score that it deserves. */
async function thirtyStudents(saved) {
  const [rightC, rightCpp] = await Promise.all(
    ["c", "cpp"].map((end) => readFile(solution(`joi/right.${end}`))),
  );
  return [
    ["=1+1", "joi.py", right, "accepted 100"],
    ["@SUM(A1)", "main.py", missesOO, "wrong 30"],
    ["Ană Ștefănescu", "JOI.CPP", rightCpp, "accepted 100"],
    ["Väinö Mäki", "ratkaisu (1).py", `\ufeff${right.replaceAll("\n", "\r\n")}`, "accepted 100"],
    ["O'Neil, Jr", "joi.cpp.txt", rightCpp, "accepted 100"],
    ['Bo "B" <b>', "a;b.c", rightC, "accepted 100"],
    ["Cy", "project.zip", { "joi/main.py": `# mine\n${missesOO}`, "joi/joi.out": "x" }, "wrong 30"],
    ["Di", "loop.py", onOO("pass"), "time 30"],
    ["Ed", "flood.py", onOO('print("j" * 100000)'), "output 30"],
    ["Fe", "index.py", onOO("keys[200]"), "crash 30"],
    ["Gil", "index.py", onOO("[][0]"), "crash 30"],
    ["Hu", "typo.py", "if True\n    pass\n", "compile 0"],
    ["Ion", "prompt.py", right.replace("input()", 'input("n = ")'), "wrong 0"],
    ["Jo", "utf16.py", Buffer.from(`\ufeff${right}`, "utf16le"), "accepted 100"],
    ["Kai", "New Text Document.txt", right, "accepted 100"],
    ["Lia", "joi.ringside", saved, "wrong 30"],
    ["Mo", "homework.pdf", "%PDF-1.4", "unknown"],
    ["Ned", "empty.cpp", "", "unknown"],
    ["Oana", "Main.java", "class Main {}", "unknown"],
    ["Pia", "tema.rar", "Rar!", "unknown"],
    ["Quin", "cut.zip", "PK\x03\x04", "unknown"],
    ["Rai", "a.exe", "MZ", "unknown"],
    ["Sam", "cut.ringside", saved.subarray(0, 20), "unknown"],
    ["Teo", "a.zip", { "b.zip": { "c.zip": { "main.py": right } } }, "unknown"],
    ["Ugo", "a.zip", { "b.zip": { "main.py": right } }, "accepted 100"],
    ["Vera", "src/joi final.py", missesOO, "wrong 30"],
    ["Wu 小明", "作业.py", right, "accepted 100"],
    ["Xena", "joi.py", "print()\n", "wrong 0"],
    ["Yan_Li", "joi.py.txt", missesOO, "wrong 30"],
    ["Zoe", "binary.py", "\0\0\0", "unknown"],
  ];
}

const officialTests = {
  "1.in": "2\njj\n",
  "2.in": "3\nooi\n",
  "3.in": "4\njoij\n",
  "joi.properties": "groups = 1,2-3\nweights = 30,70\ntime = 0.6\n",
};

/** A CSV's cells, but for those that are measured, and the links, which are compressed differently. */
function marksIn(csv) {
  const cellsOf = (line) => [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map((match) => match[1]);
  const [head, ...rows] = String(csv).trim().split("\r\n").map(cellsOf);
  const kept = (_, i) => !/time|memory|link/.test(head[i]);
  return [head, ...rows].map((cells) => cells.filter(kept).join());
}

const graded = (app) => expect(app.$("class")).toHaveAttribute("data-state", "done", { timeout: JOB_MS });

async function useTests(app, path) {
  await app.$("tests-file").setInputFiles(path);
  await expect(app.$("tests-name")).toContainText(path.split("/").at(-1));
}

test.afterEach(async ({ lasting: { app } }) => {
  await app.$("program-jump").click();
  await app.$("tests-own").click();
});

test("a class of 30 gets the terminal's table, which survives a reload", async ({ panel }, info) => {
  const { app } = panel;
  await panel.pick("mine.py", missesOO);
  await app.$("share").click();
  await app.$("share-program").check();
  const saved = (await app.save("share-file")).content;
  await app.$("share-close").click();
  await panel.pick("mine.py", `${right}# the coach's own\n`);

  const students = await thirtyStudents(saved);
  const handedIn = students.map(([name, file, content], i) => [
    `${name}_${100 + i}_assignsubmission_file_/${file}`,
    content,
  ]);
  const cwd = await write(info.outputPath("files"), {
    "9B.zip": Object.fromEntries(handedIn),
    "oni.zip": officialTests,
  });
  const command = ["judge", "joi", "--tests", "oni.zip", "--csv", "marks.csv", "9B.zip"];
  expect(spawnSync(join(distFolder, "ringside"), command, { cwd }).status).toBe(1);

  await useTests(app, join(cwd, "oni.zip"));
  await app.$("class-files").setInputFiles(join(cwd, "9B.zip"));
  await graded(app);
  await app.page.reload();
  await graded(app);
  await expect(app.page.locator("main > :visible")).toHaveId("class");
  const rows = await app
    .$("class-rows")
    .evaluate(({ rows }) =>
      [...rows].map((row) => [row.cells[0].firstChild.textContent, { ...row.dataset }]),
    );
  const outcomeOf = ({ verdict, score }) => (verdict === "unknown" ? verdict : `${verdict} ${score}`);
  expect(Object.fromEntries(rows.map(([name, data]) => [name, outcomeOf(data)]))).toEqual(
    Object.fromEntries(students.map(([name, , , outcome]) => [name, outcome])),
  );
  const csv = await app.save("class-save");
  expect(csv.name).toBe("joi-9B.csv");
  expect(marksIn(csv.content)).toEqual(marksIn(await readFile(join(cwd, "marks.csv"))));
  await expect(app.$("class-groups").locator("li").first()).toContainText(
    "5 students: Wrong answer on the input 2 / oo",
  );

  await app.button("Copy the link for Cy").click();
  await expect(app.$("class-rows").locator("input")).toHaveValue(/#l\./);
  expect(await violationsIn(app.page)).toEqual([]);
  const wide = app.page.viewportSize();
  await app.page.setViewportSize(phone.viewport);
  expect(await violationsIn(app.page)).toEqual([]);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  await app.page.setViewportSize(wide);

  const name = app.$("class-rows").getByRole("button", { name: "Cy", exact: true });
  await name.click();
  await expect(panel.report).toHaveAttribute("data-verdict", "wrong", { timeout: JOB_MS });
  await expect(app.input).toHaveValue("2\noo\n");
  await app.$("submission-leave").click();
  await expect(name).toBeFocused();
  await app.$("program-jump").click();
  await expect(app.$("program-editor")).toContainText("# the coach's own");
});

test("one program is scored on other judges' tests", async ({ panel }) => {
  await panel.pick("misses-oo.py", missesOO);
  for (const [name, score, remark] of [
    ["kilonova-test-scores", "80", "3 tests"],
    ["polygon-package", "66.67", "Left out of polygon-package.zip"],
    ["crlf-tests", "66.67", "CRLF"],
  ]) {
    await useTests(panel.app, archive(name));
    await expect(panel.app.$("tests")).toContainText(remark);
    expect(await panel.press("program-test"), name).toBe("wrong");
    await expect(panel.report, name).toHaveAttribute("data-score", score);
  }
});
