import assert from "node:assert/strict";
import { PHONE_WAIT_MS } from "../../tv-client/phone-wait.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { Phone } from "../support/phone.ts";

const SMALL = { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" };
const button = (page, link, name) => page.getByRole("group", { name: link }).last().getByRole("button", { name });

/** What Copy put on the clipboard, by pasting it. */
async function copied(page, link) {
  await button(page, link, "Copy").click();
  await button(page, link, "Copied").waitFor();
  const chat = await page.context().newPage();
  await chat.setContent("<textarea autofocus></textarea>");
  await chat.locator("textarea").press("ControlOrMeta+v");
  return chat
    .locator("textarea")
    .inputValue()
    .finally(() => chat.close());
}

describe("inviting, on plain HTTP", function () {
  const scene = useLivingRoom(this);

  it("copies and shares from a phone, and leaves the link selected where it cannot", async () => {
    const { code } = await scene.puppets(1);
    const [phone] = await scene.room.guests(code, ["Zed"]);
    const { page } = phone;
    const link = `${scene.room.origin}/${code}`;
    assert.deepEqual(await page.evaluate("[typeof navigator.clipboard, typeof navigator.share]"), [
      "undefined",
      "undefined",
    ]);
    await phone.tap("Menu");
    await phone.tap("Invite someone");
    await phone.shows("not from another house");
    assert.equal(await copied(page, "Link to play"), link);

    await button(page, "Link to play", "Share").click();
    assert.ok((await page.getByRole("link", { name: "Text" }).getAttribute("href")).endsWith(encodeURIComponent(link)));
    await page.evaluate(
      "navigator.share = async (data) => void (window.sent = data); document.execCommand = () => false",
    );
    await button(page, "Link to watch", "Share").click();
    await button(page, "Link to watch", "Copy").click();
    await phone.shows("The link is selected");
    const watchLink = `${scene.room.origin}/tv/${code}?watch`;
    assert.deepEqual(await page.evaluate("[sent.url, String(getSelection())]"), [watchLink, watchLink]);
  });

  it("gives a link to watch with no powers, even in the host’s browser, and shows a hidden code nowhere", async () => {
    const tv = await scene.room.tv(SMALL);
    const table = await scene.puppets(1, tv);
    await table.tv.act("guard", { codeHidden: true });
    await tv.page.getByRole("button", { name: "Invite with a link" }).click();
    await tv.page.getByText("Hidden, like the room code").first().waitFor();
    for (const _ of ["Copy", "Close", "Copy"]) await tv.press("Tab");
    assert.equal(await tv.page.locator("[role=dialog] :focus").textContent(), "Copy");
    const link = await copied(tv.page, "Link to watch");
    assert.equal(link, `${scene.room.origin}/tv/${tv.code}?watch`);
    assert.ok(!(await tv.page.locator("body").textContent()).includes(tv.code));

    await tv.page.goto(link);
    await tv.shows("The code is hidden");
    await table.tv.act("guard", { locked: true });
    await tv.page.reload();
    await tv.shows("The code is hidden");
    await tv.press("b");
    await tv.shows("Only the host can do that");
    assert.doesNotMatch([tv.page.url(), ...(await tv.words())].join(), new RegExp(`${tv.code}|poster|\\d/tv/`));

    const stranger = await scene.room.page(SMALL);
    await stranger.goto(link);
    await stranger.getByText("The host has locked this party").waitFor();
  });

  it("keeps a hidden code out of the menu and of the window of “Play on this computer”", async () => {
    const addresses = ["http://192.168.1.20:2567", "http://10.0.0.2:2567"];
    const prepare = (page) => page.route("**/api/addresses", (route) => route.fulfill({ json: { addresses } }));
    const tv = await scene.room.tv({ ...SMALL, prepare });
    const table = await scene.puppets(0, tv);
    async function assertHidden(page) {
      const shown = await page.evaluate(
        `[location.href, document.body.textContent, ...[...document.querySelectorAll("input")].map(({ value }) => value)].join()`,
      );
      assert.doesNotMatch(shown, new RegExp(`${tv.code}|192\\.168|10\\.0\\.0`));
      assert.equal(await page.getByRole("img", { name: /scan/i }).count(), 0);
    }
    const opening = tv.page.waitForEvent("popup");
    await tv.page.getByRole("link", { name: "Play on this computer" }).click();
    const here = new Phone(await opening);
    await here.page.getByLabel("Your name").waitFor();
    await table.tv.act("guard", { codeHidden: true });
    await tv.shows("The code is hidden");
    await assertHidden(here.page);

    await tv.press("ArrowDown");
    const menu = tv.page.getByRole("dialog");
    await menu.getByRole("button", { name: "Help" }).waitFor();
    await assertHidden(tv.page);
    const [request] = await Promise.all([
      here.page.waitForRequest((sent) => sent.isNavigationRequest()),
      here.page.waitForEvent("load"),
      menu.getByRole("button", { name: "Play on this computer" }).click(),
    ]);
    assert.equal(request.url(), `${scene.room.origin}/`);
    await tv.press("?");
    await menu.getByText("firewall").waitFor();
    await assertHidden(tv.page);

    await here.page.getByLabel("Your name").fill("Ann");
    await here.tap("Join the line-up");
    await here.button("Menu").waitFor();
    await here.page.reload();
    await here.tap("Menu");
    await here.tap("Invite someone");
    assert.equal(await copied(here.page, "Link to play"), `${scene.room.origin}/${tv.code}`);
    await assertHidden(here.page);
    await table.tv.act("guard", { codeHidden: false });
    await here.shows(`${scene.room.origin}/${tv.code}`);
    await here.page.getByRole("img", { name: /scan/i }).waitFor();
  });

  it("helps in the lobby once no phone has come, until one does", async () => {
    const tv = await scene.room.tv({ ...SMALL, hasTouch: true });
    const window = await tv.page.context().newPage();
    await window.goto(`/${tv.code}`);
    await new Phone(window).join("Ann");
    await tv.shows("Ann");
    await tv.hurry(PHONE_WAIT_MS);
    await tv.shows("hotspot");
    await scene.room.guests(tv.code, ["Bob"]);
    await tv.shows("Bob");
    assert.ok(!(await tv.words()).join().includes("hotspot"));
  });
});
