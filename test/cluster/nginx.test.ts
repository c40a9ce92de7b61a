import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ServerProcess } from "../support/process.ts";
import { newParty, Puppet } from "../support/puppet.ts";
import { freePort } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

const deployed = (name) => readFileSync(new URL(`../../deploy/${name}`, import.meta.url), "utf8");

/** Our two files, with one worker, on loopback and without a certificate. */
function configuration(folder, port, serverPort) {
  const site = deployed("nginx.conf")
    .replace("listen 443 ssl", `listen 127.0.0.1:${port}`)
    .replaceAll(/^ *ssl_.*$/gm, "")
    .replaceAll(/:257[12]\b/g, `:${serverPort}`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  // Under root, nginx would change to a user and a group that need not exist.
  const user = process.getuid() === 0 ? "user root;" : "";
  return `${user} daemon off; worker_processes 1; pid ${folder}/pid; error_log stderr; ${deployed("nginx-main.conf")}
    http { access_log off; ${paths.join(" ")} ${site} }`;
}

describe("behind nginx @long", function () {
  this.timeout(180_000);
  let server, nginx, url;

  before(async function () {
    if (spawnSync("nginx", ["-v"]).status !== 0) {
      assert.notEqual(process.env.CI, "true", "This test may not be skipped in CI: nginx is not on the PATH.");
      console.log("    Skipped: nginx is not on the PATH.");
      this.skip();
    }
    server = await new ServerProcess(["--trust-proxy", "1"]).start();
    const [folder, port] = [scratchFolder(), await freePort()];
    writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, server.port));
    nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
    url = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${url}/healthz`).catch(() => false), "nginx to start");
  });
  after(() => Promise.all([nginx?.kill() && once(nginx, "close"), server?.stop("SIGKILL")]));

  it("one worker holds more screens than nginx’s default allows", async () => {
    const screens = [];
    for (let parties = 0; parties < 20; parties += 1) {
      const { code } = await newParty(url);
      screens.push(
        ...(await Promise.all(Array.from({ length: 20 }, () => Puppet.join(url, { code, as: "audience" })))),
      );
    }
    const replies = await Promise.all(screens.map((screen) => screen.sync()));
    assert.equal(replies.filter(({ ok }) => ok).length, 400);
    await Promise.all(screens.map((screen) => screen.drop()));
  });
});
