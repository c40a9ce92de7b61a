import { Link } from "./link.ts";

/**
 * Takes back the seat request that was made with this token, as soon as the server can be reached. If the host was
 * quicker, the seat is left empty, for its owner to ask for.
 */
export function withdrawRequest(code: string, token: string): Promise<void> {
  return new Promise((resolve) => {
    const link = new Link({ code, as: "player", token }, ({ status, seatId }) => {
      if (status === "ended" || seatId) {
        link.close();
        resolve();
      } else if (status === "live") void link.act("withdrawRequest", {});
    });
  });
}
