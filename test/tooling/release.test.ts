import { execSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import npmPackage from "../../package.json" with { type: "json" };
import { manifestPaths } from "../../scripts/build/system.ts";
import { BUILT_SYSTEM, filesUnder, ROOT, sources } from "../../scripts/project.ts";
import { addressesUnder, writeRelease } from "../../scripts/release.ts";
import { runCommand, scratch } from "./scratch.ts";

function release(addresses?: object) {
  const [zip = "", beside = ""] = writeRelease(BUILT_SYSTEM, scratch(), addresses);
  const files = unzipSync(readFileSync(zip));
  const read = (name: string) => strFromU8(files[name]!);
  expect(readFileSync(beside, "utf8")).toBe(read("system.json"));
  return { names: Object.keys(files), read, manifest: JSON.parse(read("system.json")) };
}

describe("the zip", () => {
  test("holds every path that the manifest, the source and the bundle name, in the same case", () => {
    const { names, read } = release();
    const named = [...sources("src", ".ts"), ...sources("templates", ".hbs")]
      .flatMap(({ text }) => [...text.matchAll(/systems\/strike-and-parry\/([\w/-]+\.\w+)/g)])
      .map(([, path]) => path);
    const imported = names
      .filter((name) => name.endsWith(".js"))
      .flatMap((name) =>
        [...read(name).matchAll(/\b(?:from|import\(?)["'`]([^"'`\s]+\.js|node:\w+)["'`]/g)].map(([, path]) =>
          posix.join(posix.dirname(name), path!),
        ),
      );
    const declared = manifestPaths().map((path) => (path.startsWith("packs/") ? `${path}/CURRENT` : path));
    expect([...declared, ...named, ...imported].filter((path) => !names.includes(path!))).toEqual([]);
  });

  test("holds no development tool and no path of the machine that built it", () => {
    const { names, read } = release();
    expect(names.filter((name) => /harness|node_modules|\.ts$|LOCK$/.test(name))).toEqual([]);
    expect(names.filter((name) => /\.(js|json|css)$/.test(name) && read(name).includes(ROOT))).toEqual([]);
    expect(read("CREDITS.md")).toContain("CC BY 3.0");
  });

  test("invents no address and claims no verified version", () => {
    const { manifest } = release();
    expect(manifest.id).toBe("strike-and-parry");
    expect([manifest.manifest, manifest.download, manifest.compatibility.verified].filter(Boolean)).toEqual([]);
  });

  test("takes its addresses from --url", () => {
    expect(release(addressesUnder("https://example.com/snp/")).manifest).toMatchObject({
      manifest: "https://example.com/snp/system.json",
      download: "https://example.com/snp/strike-and-parry.zip",
    });
  });

  test.each(["", "example.com", "ftp://example.com", "https://example.com/system.json", "https://example.com/?a=1"])(
    "refuses the address %j",
    (base) => expect(() => addressesUnder(base)).toThrow("--url"),
  );
});

test("the npm package installs the whole system from outside the checkout, with no dependency", () => {
  // A copy without `prepare`, which would rebuild dist/ under the other tests.
  const copy = scratch({ "package.json": JSON.stringify({ ...npmPackage, scripts: {} }) });
  for (const path of ["dist", ".gitignore"]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  const user = scratch({ "package.json": "{}", "foundry/Data/README.txt": "" });
  const tarball = execSync("npm pack --silent", { cwd: copy, encoding: "utf8" }).trim();
  execSync(`npm install --offline --no-audit --silent "${join(copy, tarball)}"`, { cwd: user });
  const command = join(user, "node_modules/strike-and-parry", npmPackage.bin["strike-and-parry"]);

  expect(runCommand(user, ["install", "--data", "foundry"], { command }).stderr).toBe("");
  expect(filesUnder(join(user, "foundry/Data/systems/strike-and-parry"))).toEqual(filesUnder(BUILT_SYSTEM));
});
