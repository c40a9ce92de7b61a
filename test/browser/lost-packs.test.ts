import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { useLivingRoom } from "../support/living-room.ts";

describe("damaged packs", function () {
  const scene = useLivingRoom(this);

  it("are reported on the TV and the host’s phone @long", async () => {
    const tv = await scene.room.tv();
    const [host] = await scene.room.guests(tv.code, ["Ann"]);
    await scene.server.stop();
    writeFileSync(join(scene.server.dataDir, "parties", `${tv.code}.packs.json`), '{"format":2,"packs":[{"id":"own/');
    await scene.server.start();
    await Promise.all([tv, host].map((screen) => screen.shows("own packs were damaged")));
  });
});
