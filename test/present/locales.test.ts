import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { packForm } from "../../common/locales/en/pack-form.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { loadLocale, loadPhoneLocale } from "../../common/locales/text.ts";

describe("the sentences of a phone", () => {
  // The type of `text` has them all, so only this can tell.
  it("lack only the TV’s own, which no file of the phone’s reads", async () => {
    const onPhone = await loadPhoneLocale("en");
    // The pack form brings its own.
    const tvOnly = Object.keys(await loadLocale("en")).filter((topic) => !(topic in onPhone || topic in packForm));
    assert.ok(tvOnly.includes("tv"));
    const reading = new RegExp(`\\btext\\.(${tvOnly.join("|")})\\b`);
    const files = ["phone-client", "common"]
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${String(file)}`))
      .filter((file) => /\.tsx?$/.test(file));
    assert.deepEqual(
      files.filter((file) => reading.test(readFileSync(file, "utf8"))),
      [],
    );
  });
});

describe("the sentences of both pages", () => {
  // A line can end at a hyphen, and the fonts have neither a non-breaking one nor a word joiner.
  it("write WiFi as one plain word", () => {
    const files = LANGUAGES.flatMap((language) =>
      readdirSync(`common/locales/${language}`).map((file) => `common/locales/${language}/${file}`),
    );
    assert.deepEqual(
      files.filter((file) => /\bwi\W+fi\b|\bw\W+lan\b/i.test(readFileSync(file, "utf8"))),
      [],
    );
  });
});
