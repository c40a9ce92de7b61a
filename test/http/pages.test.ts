import assert from "node:assert/strict";
import { readCode } from "../../common/protocol/room-code.ts";
import { useApp } from "../support/app.ts";

describe("the addresses that people open", () => {
  const served = useApp(() => ({
    pages: ({ url }, response, next) =>
      url.endsWith("-client/index.html") ? response.send(url.split("/")[1]) : next(),
  }));
  async function pageAt(path) {
    const response = await fetch(served.url + path);
    return response.ok ? response.text() : response.status;
  }

  it("lead to the join form when the code is short, mistyped or has punctuation, with what can be read of it", async () => {
    const codes = {
      "/KRT": "KRT",
      "/k": "K",
      "/KRTZ.": "KRTZ",
      "/krtz),": "KRTZ",
      "/KRTZ./": "KRTZ",
      "/(KRTZ)": "KRTZ",
      "/KRTZ%E3%80%82": "KRTZ",
      "/KR%20TZ%20": "KRTZ",
      "/KRTZ%": "KRTZ",
      "/KRTZ.see": "KRTZ",
      "/KRT2": "KRT2",
      "/KRTZA": "KRTZA",
      "/BCDFBCDF!": "BCDFBCDF",
    };
    for (const [path, code] of Object.entries(codes))
      assert.deepEqual([path, await pageAt(path), readCode(path)], [path, "phone-client", code]);
  });

  it("lead to the TV after the same slips", async () => {
    for (const path of ["/tv.", "/TV/", "/tv/KRTZ.", "/tv/krt"]) assert.equal(await pageAt(path), "tv-client", path);
  });

  it("are missing pages when they name a file, the API or some other word", async () => {
    const paths = "/metrics /favicon.ico /robots.txt /tv.js /app.js /.env /admin /assets /assets/x /api /api/x /KRTZ/x";
    for (const path of paths.split(" ")) assert.equal(await pageAt(path), 404, path);
  });
});
