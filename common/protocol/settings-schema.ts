import { z } from "zod";
import { mapFields } from "./records.ts";
import { SETTINGS, type SettingName, type SettingRow, type Settings } from "./settings.ts";

type Shape = { [Name in SettingName]: z.ZodType<Settings[Name]> };

function schemaOf(row: SettingRow): z.ZodType {
  switch (row.kind) {
    case "flag":
      return z.boolean();
    case "count":
      return z.int().refine((count) => (count >= row.min && count <= row.max) || (row.orZero && count === 0));
    case "choice":
      return z.enum(row.values);
    case "list":
      return z.array(row.values ? z.enum(row.values) : z.string());
  }
}

function objectOf(fieldOf: (row: SettingRow) => z.ZodType): z.ZodObject<Shape> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Each row's kind fixes the type of its value.
  return z.object(mapFields(SETTINGS, (name) => fieldOf(SETTINGS[name])) as Shape);
}

/** With no defaults, or each `configure` would reset the settings that it leaves out. */
export const settingsSchema = objectOf(schemaOf);

/** For reading a save, which lacks any setting that was added since. */
export const savedSettingsSchema = objectOf((row) => schemaOf(row).default(row.initial));
