import { useLivingRoom } from "../support/living-room.ts";

describe("an address inside WSL @long", function () {
  const scene = useLivingRoom(this);

  it("is warned of in the TV’s lobby, with what to do", async () => {
    const json = { addresses: ["http://172.20.0.2:2567"], isInsideWsl: true };
    const tv = await scene.room.tv({
      prepare: (page) => page.route("**/api/addresses", (route) => route.fulfill({ json })),
    });
    await Promise.all([tv.shows("it is inside WSL"), tv.shows("Start the game in Windows itself")]);
  });
});
