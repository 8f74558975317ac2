import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BUILT_SYSTEM, filesUnder } from "../../scripts/project.ts";
import { findDataFolder, namedDataFolder } from "../../src/cli/data-folder.ts";
import { installSystem } from "../../src/cli/install.ts";
import { runCommand, scratch } from "./scratch.ts";

const OURS = '{ "id": "strike-and-parry" }';
const HOME = "Data/systems/strike-and-parry";

describe("install", () => {
  test("replaces an older install whole, touches nothing else, and says to close the world", () => {
    const root = scratch({
      [`${HOME}/system.json`]: OURS,
      [`${HOME}/stale.js`]: "",
      "Data/systems/other/system.json": "theirs",
      "Data/worlds/keep/world.json": "mine",
    });
    const { status, stdout } = runCommand(root, ["install", "--data", "."]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Close any .* world/);
    expect(filesUnder(join(root, HOME))).toEqual(filesUnder(BUILT_SYSTEM));
    expect(readdirSync(join(root, "Data/systems")).toSorted()).toEqual(["other", "strike-and-parry"]);
    expect(readFileSync(join(root, "Data/systems/other/system.json"), "utf8")).toBe("theirs");
    expect(readFileSync(join(root, "Data/worlds/keep/world.json"), "utf8")).toBe("mine");
  });

  test("a copy that fails leaves the old install as it was", () => {
    // A folder cannot be copied into itself.
    const built = scratch({ "system.json": OURS, [`${HOME}/system.json`]: OURS, [`${HOME}/old.js`]: "" });
    expect(() => installSystem(join(built, "Data"), built)).toThrow("Cannot install into");
    expect(filesUnder(join(built, "Data/systems"))).toEqual([
      "strike-and-parry/old.js",
      "strike-and-parry/system.json",
    ]);
  });

  test("an install killed in mid-swap is cleared up by the next", () => {
    const root = scratch({
      "Data/systems/.strike-and-parry-install/old/system.json": OURS,
      "Data/systems/.strike-and-parry-install/new/half.js": "",
      "built/system.json": OURS,
    });
    installSystem(join(root, "Data"), join(root, "built"));
    expect(filesUnder(join(root, "Data/systems"))).toEqual(["strike-and-parry/system.json"]);
  });

  test.each([
    ["is a git checkout", { [`${HOME}/system.json`]: OURS, [`${HOME}/.git/HEAD`]: "" }],
    ["is not an install", { [`${HOME}/notes.txt`]: "" }],
  ])("will not replace a folder that %s", (cause, files) => {
    const root = scratch(files);
    const { status, stderr } = runCommand(root, ["install", "--data", root]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(filesUnder(root)).toEqual(Object.keys(files).toSorted());
  });

  test("will not replace a link", () => {
    const root = scratch({ "work/system.json": OURS });
    mkdirSync(join(root, "Data/systems"), { recursive: true });
    symlinkSync(join(root, "work"), join(root, HOME), "junction");
    expect(() => installSystem(join(root, "Data"))).toThrow("is a link");
  });

  test("a mistyped folder is refused, not created", () => {
    const root = scratch();
    const { status, stderr } = runCommand(root, ["install", "--data", "Fuondry"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("There is no folder")]);
    expect(existsSync(join(root, "Fuondry"))).toBe(false);
  });
});

describe("the data folder", () => {
  test.each([".", "Data", "Data/systems"])("can be named as %s", (typed) => {
    const root = scratch({ "Data/systems/README.txt": "" });
    expect(namedDataFolder(join(root, typed))).toBe(join(root, "Data"));
  });

  test("may be new and empty, but not just any folder", () => {
    const empty = scratch();
    expect(namedDataFolder(empty)).toBe(join(empty, "Data"));
    expect(() => namedDataFolder(scratch({ "taxes.txt": "" }))).toThrow('has no "Data" folder');
    expect(() => namedDataFolder("")).toThrow("--data needs");
  });

  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ] as const)("is found on %s", (platform, place) => {
    const home = scratch({ [`${place}/Data/README.txt`]: "" });
    expect(findDataFolder({ platform, home, env: {} })).toBe(join(home, place, "Data"));
  });

  test("is followed to where Foundry's options say it has moved", () => {
    const moved = scratch({ "Data/README.txt": "" });
    const home = scratch({
      "FoundryVTT/Data/README.txt": "",
      "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
    });
    expect(findDataFolder({ platform: "linux", home, env: {} })).toBe(join(moved, "Data"));
  });

  test("is undefined where there is no Foundry", () => {
    expect(findDataFolder({ platform: "darwin", home: scratch(), env: {} })).toBeUndefined();
  });
});
