import type { Server } from "node:http";

/**
 * Gives a connection that never asks anything as long as one that has finished asking. A browser is left with several
 * after an outage, and in the next one it would be slower to get through on those than on new ones.
 */
export function closeUnusedConnections(http: Server): void {
  http.on("connection", (socket) => {
    // Not before what has arrived is read, in case the process was held up or the computer slept.
    const closeIfUnused = (): unknown => setImmediate(() => socket.bytesRead === 0 && socket.destroy());
    setTimeout(closeIfUnused, http.keepAliveTimeout).unref();
  });
}
