// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { strToU8, zipSync } from "fflate";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function cellXml(value, address, strings) {
  if (value === null) return `<c r="${address}"/>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (value instanceof Date) return `<c r="${address}" t="d"><v>${value.toISOString()}</v></c>`;
  if (!strings.has(value)) strings.set(value, strings.size);
  return `<c r="${address}" t="s"><v>${strings.get(value)}</v></c>`;
}

function rowsXml(rows, strings) {
  const cells = (row, line) => row.map((value, at) => cellXml(value, `${"ABCDEFGH"[at]}${line}`, strings)).join("");
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join("");
}

export function zipped(files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

/** An .xlsx file. Each sheet has `rows` of values, then any `xml` of further rows, and may be `hidden`. */
export function workbook(...sheets) {
  const strings = new Map();
  const each = (toXml) => sheets.map((sheet, index) => toXml(index + 1, sheet)).join("");
  const sheetFiles = sheets.map(({ rows = [], xml = "" }, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<?xml version="1.0"?>\n<worksheet xmlns:r="${RELATIONSHIPS}"><sheetData>${rowsXml(rows, strings)}${xml}</sheetData></worksheet>`,
  ]);
  const tabs = each(
    (n, { hidden }) => `<sheet name="S${n}" sheetId="${n}" ${hidden ? 'state="hidden" ' : ""}r:id="r${n}"/>`,
  );
  const links = each(
    (n) => `<Relationship Id="r${n}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  return zipped({
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${tabs}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${[...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    ...Object.fromEntries(sheetFiles),
  });
}
