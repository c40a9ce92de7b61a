import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import Papa from "papaparse";
import simplify from "simplify-js";
import { svgPathProperties } from "svg-path-properties";
import svgpath from "svgpath";
import { rowsOf } from "../server/packs/built-in-table.ts";

// Writes the lines that computer players trace, from the Fluent emoji of each picture that can be drawn.

const FOLDER = new URL("../packs/pictures/", import.meta.url);
const ICON_SIZE = 32;
const MOST_LINES = 12;
/** Of the icon's 32 units. A shorter line is a speck. */
const SHORTEST = 10;
const STEP = 0.25;

const { icons }: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  "@iconify-json/fluent-emoji-flat/icons.json",
);

type Path = InstanceType<typeof svgPathProperties>;

function numbersAlong(path: Path): number[] {
  const points = Array.from({ length: path.getTotalLength() / STEP + 1 }, (_, at) => path.getPointAtLength(at * STEP));
  return simplify(points, STEP).flatMap(({ x, y }) => [x, y].map((value) => Math.round((value * 100) / ICON_SIZE)));
}

function outlineOf(picture: string): string {
  const [art = ""] = (icons[picture]?.body ?? "").split("<defs>");
  const paths = [...art.matchAll(/<path [^>]*?\bd="([^"]+)"/g)]
    .flatMap(([, path = ""]) => svgpath(path).abs().toString().split(/(?=M)/))
    .map((path) => new svgPathProperties(path))
    .filter((path) => path.getTotalLength() >= SHORTEST)
    .toSorted((a, b) => b.getTotalLength() - a.getTotalLength())
    .slice(0, MOST_LINES);
  if (paths.length === 0) throw new Error(`The picture "${picture}" has no line to trace.`);
  return paths.map((path) => numbersAlong(path).join(" ")).join("|");
}

const pictures = rowsOf(readFileSync(new URL("pairs.csv", FOLDER), "utf8"))
  .filter((row) => row.drawable)
  .flatMap(({ picture = "", twin_picture = "" }) => [picture, twin_picture]);
const rows = pictures.map((picture) => ({ picture, outline: outlineOf(picture) }));
writeFileSync(new URL("outlines.csv", FOLDER), `${Papa.unparse(rows, { newline: "\n" })}\n`);
