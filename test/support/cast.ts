import { randomUUID } from "node:crypto";

// A stand-in for the Presentation API. Kept as text, because the TypeScript loader adds helpers to functions that do not
// exist in the page.

const CONNECTION = `
  class Connection extends EventTarget {
    constructor(id, state) { super(); Object.assign(this, { id, state }); }
    send(data) {
      if (this.state !== "connected") throw new DOMException("Not connected", "InvalidStateError");
      castSend(data);
    }
    terminate() { if (this.state === "connected") castTerminate(); }
    become(state, event) { this.state = state; this.dispatchEvent(new Event(event)); }
    hear(data) { this.dispatchEvent(new MessageEvent("message", { data })); }
  }`;

const LAPTOP = `{ ${CONNECTION}
  window.availability = Object.assign(new EventTarget(), { value: true });
  async function connect(id) {
    if (!id) throw new DOMException("", "NotFoundError");
    setTimeout(() => { line.become("connected", "connect"); castConnected(); });
    return (window.line = new Connection(id, "connecting"));
  }
  window.PresentationRequest = class {
    constructor([url]) { this.url = url; }
    async getAvailability() { return availability; }
    async start() {
      if (!navigator.userActivation.isActive) throw new DOMException("", "InvalidAccessError");
      return connect(await castStart(this.url));
    }
    async reconnect(id) { return connect(await castFind(this.url, id)); }
  };
}`;

const TELEVISION = `{ ${CONNECTION}
  const list = Object.assign(new EventTarget(), { connections: [] });
  const connectionList = new Promise((resolve) => {
    window.admit = (id) => {
      window.line?.become("closed", "close");
      list.connections.push((window.line = new Connection(id, "connected")));
      if (list.connections.length === 1) resolve(list);
      else list.dispatchEvent(Object.assign(new Event("connectionavailable"), { connection: line }));
    };
  });
  Object.defineProperty(navigator, "presentation", { value: { receiver: { connectionList } } });
}`;

/** Notes the level that each page's sound is set to, at the node before its compressor. */
const METER = `{
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof DynamicsCompressorNode) this.gain.setTargetAtTime = (level) => (window.loudness = level);
    return connect.call(this, to);
  };
}`;

/** A television in a profile of its own, which a laptop's page can cast to. */
export class CastSet {
  /** The presented page, while there is one. */
  page = null;

  /** `openPage` gives a new page in a new profile. */
  constructor(openPage) {
    this.openPage = openPage;
  }

  async offerTo(laptop) {
    this.laptop = laptop;
    await laptop.addInitScript(LAPTOP + METER);
    await laptop.exposeFunction("castStart", (url) => this.present(url));
    await laptop.exposeFunction("castFind", (url, id) => (this.page && url === this.url && id === this.id ? id : null));
    await laptop.exposeFunction("castConnected", () => this.tell(this.page, `admit("${this.id}")`));
    await laptop.exposeFunction("castSend", (data) =>
      this.tell(this.page, `window.line?.hear(${JSON.stringify(data)})`),
    );
    await laptop.exposeFunction("castTerminate", () => this.switchOff());
  }

  async switchOff() {
    const { page } = this;
    this.page = null;
    await page.close();
    await this.tell(this.laptop, `line.become("terminated", "terminate")`);
  }

  async present(url) {
    const page = await this.openPage();
    await page.addInitScript(TELEVISION + METER);
    await page.exposeFunction("castSend", (data) =>
      this.tell(this.laptop, `window.line?.hear(${JSON.stringify(data)})`),
    );
    await page.goto(url);
    Object.assign(this, { page, url, id: randomUUID() });
    return this.id;
  }

  /** A page that is gone, or is reloading, misses it. */
  async tell(page, script) {
    await page?.evaluate(script).catch(() => undefined);
  }
}
