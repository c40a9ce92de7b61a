import { readOrders, type Orders, type Report } from "./messages.ts";
import type { Connection, Receiver } from "./presentation.ts";

function tell(connection: Connection, report: Report): void {
  if (connection.state === "connected") connection.send(report);
}

/** The television's end of a cast. It plays on when the laptop's page goes, and obeys the next that comes. */
export class Follower {
  /** Laptops whose orders have not been answered yet. */
  private readonly waiting = new Set<Connection>();
  private readonly obey: (orders: Orders) => void;

  constructor(obey: (orders: Orders) => void) {
    this.obey = obey;
  }

  async listen(receiver: Receiver): Promise<void> {
    const list = await receiver.connectionList;
    list.addEventListener("connectionavailable", ({ connection }) => this.greet(connection));
    for (const connection of list.connections) this.greet(connection);
  }

  /** Call it whenever the party is on the screen. */
  confirm(): void {
    for (const connection of this.waiting) tell(connection, "showing");
    this.waiting.clear();
  }

  private greet(connection: Connection): void {
    connection.addEventListener("message", ({ data }) => {
      const orders = readOrders(data);
      if (!orders) return;
      this.waiting.add(connection);
      this.obey(orders);
    });
    connection.addEventListener("connect", () => tell(connection, "listening"));
    tell(connection, "listening");
  }
}
