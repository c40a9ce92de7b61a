import { FOLDER, shoot } from "./camera.ts";

/** For a phone at the podium. */
export async function shootCaseFile(phone) {
  await phone.tap("Get the case file");
  const link = phone.page.getByRole("link", { name: "Download the picture" });
  await link.waitFor();
  await shoot(phone, "phone-case-file");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), link.click()]);
  await download.saveAs(`${FOLDER}/case-file.png`);
}
