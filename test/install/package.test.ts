import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { writeArchive } from "../../scripts/package/archive.ts";
import { nodeLicence, refuseUnportableNode } from "../../scripts/package/node.ts";
import { licenceOf, shippedPackages } from "../../scripts/package/packages.ts";
import { scratchFolder } from "../support/scratch.ts";

function tree(files) {
  const root = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(root, path, ".."), { recursive: true });
    const isText = typeof content === "string";
    writeFileSync(join(root, path), isText ? content : JSON.stringify({ name: "it", version: "1.0.0", ...content }));
  }
  return root;
}

describe("making the download", () => {
  it("refuses a Node that needs its system's libraries, and names them", () => {
    refuseUnportableNode({ node_shared: false, node_shared_zlib: "false", v8_enable_shared_ro_heap: 1 });
    assert.throws(() => refuseUnportableNode({ node_shared: true }), /\(libnode\).*nodejs\.org/);
    assert.throws(
      () => refuseUnportableNode({ node_shared_libuv: "true", icu_gyp_path: "tools/icu/icu-system.gyp" }),
      /\(libuv, icu\)/,
    );
  });

  it("takes no other file for Node's licence", () => {
    const root = tree({ ours: "MIT License", nodes: "Node.js is licensed for use as follows" });
    assert.match(nodeLicence(join(root, "nodes")), /^Node/);
    for (const name of ["ours", "none"]) assert.throws(() => nodeLicence(join(root, name)), /--node-licence/);
  });

  it("ships what is needed, in the copy that Node would load, and nothing optional", () => {
    const root = tree({
      "package.json": { dependencies: { a: "1", b: "1" }, devDependencies: { tool: "1" } },
      "node_modules/a/package.json": {
        dependencies: { b: "2", events: "1" },
        optionalDependencies: { tool: "1" },
        peerDependencies: { peer: "1", tool: "1" },
        peerDependenciesMeta: { tool: { optional: true } },
      },
      "node_modules/a/node_modules/b/package.json": { dependencies: { a: "1" } },
      ...Object.fromEntries(["b", "events", "peer", "tool"].map((name) => [`node_modules/${name}/package.json`, {}])),
    });
    assert.deepEqual(
      shippedPackages(root).map((folder) => relative(join(root, "node_modules"), folder)),
      ["a", join("a", "node_modules", "b"), "b", "events", "peer"],
    );
  });

  it("credits a package that has no licence file from its README, and refuses one that names no licence", () => {
    const readme = "# It\n## Usage\nCall it.\n## Sources\nA dictionary.\n";
    const credit = licenceOf(
      tree({ "package.json": { license: "MIT", author: { name: "Ann" } }, "README.md": readme }),
    );
    assert.match(credit, /MIT, and is by Ann\.\n\nSources\nA dictionary\.$/);
    assert.throws(() => licenceOf(tree({ "package.json": {} })), /it names no licence/);
  });

  it("keeps accented names in the zip for Windows", async () => {
    const zip = join(scratchFolder(), "game.zip");
    await writeArchive(tree({ "game/packs/fr/à-table.csv": "thé,café" }), "zip", zip);
    const files = Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]);
    assert.deepEqual(files, [["game/packs/fr/à-table.csv", "thé,café"]]);
  });
});
