// @ts-nocheck -- The tour borrows this, and tests have no types.

/** In place of the connection. It is shown views, and its clock stands still at each. Its actions go in `sent`. */
const STAGED_LINK = `window.sent = [];
window.StagedLink = class {
  state = { status: "live", trouble: null };
  constructor(_options, onChange) {
    window.stage = ({ view, seatId, now }) => {
      this.time = now;
      // As a join would have told the server. A phone that changes seats takes up the new seat's language.
      if (view.seats[seatId]) view.seats[seatId].language = document.documentElement.lang;
      onChange((this.state = { ...this.state, view, seatId }));
    };
  }
  now = () => this.time;
  act = async (...action) => (sent.push(action), null);
  close() {}
}`;

/** The built phone page, which draws whatever `phone.stage` is given, with no party behind it. */
export async function stagedPhone(room, { watching = false, ...options } = {}) {
  async function prepare(page) {
    await page.addInitScript(STAGED_LINK);
    await page.route(/\/phone-[\w-]+\.js$/, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace("party.test", "127.0.0.1") });
      const body = (await response.text()).replace(/new \w+\.Link\(/, "new StagedLink(");
      await route.fulfill({ contentType: "text/javascript", body });
    });
  }
  const phone = await room.phone("/KRTZ", { ...options, prepare });
  const { page } = phone;
  await page.locator(".picker").waitFor();
  await page.locator("[data-kind=name]").fill("Ann");
  await page.locator(watching ? ".links button" : "[type=submit]").click();
  await page.waitForFunction("window.stage");
  phone.stage = (screen) =>
    page.evaluate(async (shown) => {
      window.stage(shown);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      await document.fonts.ready;
    }, screen);
  return phone;
}
