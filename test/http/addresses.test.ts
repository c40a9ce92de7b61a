import assert from "node:assert/strict";
import { joinAddresses, wslWarning } from "../../server/http/addresses.ts";
import { useApp } from "../support/app.ts";

const at = (address, mac = "a4:83:e7:00:00:01") => [
  { address, mac, family: address.includes(":") ? "IPv6" : "IPv4", internal: address === "127.0.0.1" },
];
const offered = (interfaces, options = {}) =>
  joinAddresses({ port: 2567, ...options }, { lo: at("127.0.0.1"), ...interfaces });

describe("the address for phones", () => {
  const laptops = {
    "Linux with Docker, libvirt and a VPN": {
      docker0: at("172.17.0.1"),
      virbr0: at("192.168.122.1"),
      tun0: at("10.8.0.2"),
      wlp3s0: [...at("fe80::1"), ...at("10.0.0.7")],
    },
    "macOS with Tailscale and a virtual machine": {
      utun3: at("100.64.0.3"),
      bridge100: at("192.168.64.1"),
      en0: at("10.0.0.7"),
    },
    "Windows with WSL and VirtualBox": {
      "vEthernet (WSL)": at("172.20.0.1"),
      "Ethernet 2": at("192.168.56.1", "0a:00:27:00:00:0b"),
      "Wi-Fi": at("10.0.0.7"),
    },
    "Windows whose network goes through an external Hyper-V switch": {
      "vEthernet (Default Switch)": at("192.168.208.1", "00:15:5d:01:02:03"),
      "vEthernet (Commutateur par défaut)": at("192.168.224.1", "00:15:5d:01:02:04"),
      "vEthernet (New Virtual Switch)": at("10.0.0.7"),
    },
    "Windows whose external switch has a MAC of Hyper-V’s": {
      "vEthernet (Default Switch)": at("172.29.16.1", "00:15:5d:01:02:03"),
      "vEthernet (WSL (Hyper-V firewall))": at("192.168.240.1", "00:15:5d:01:02:04"),
      "vEthernet (External)": at("10.0.0.7", "00:15:5d:01:02:05"),
    },
    "a bridged virtual machine with Docker": {
      docker0: at("172.17.0.1", "02:42:00:00:00:01"),
      enp0s3: at("10.0.0.7", "08:00:27:00:00:01"),
    },
    "a wired desktop with an unplugged second port": {
      eth1: at("169.254.3.4"),
      "br-1a2b": at("192.168.16.1"),
      eth0: at("10.0.0.7"),
    },
  };
  for (const [laptop, interfaces] of Object.entries(laptops)) {
    it(`is the home network’s on ${laptop}, with the others after it`, () => {
      assert.deepEqual(
        [offered(interfaces)[0], offered(interfaces).length],
        ["http://10.0.0.7:2567", Object.keys(interfaces).length],
      );
    });
  }

  it("is what --public-url or --host says, if either is given", () => {
    const wifi = { en0: at("10.0.0.7") };
    assert.deepEqual(offered(wifi, { publicUrl: "https://party.test" }), ["https://party.test"]);
    assert.deepEqual(
      ["0.0.0.0", "127.0.0.1", "::1"].flatMap((host) => offered(wifi, { host })),
      ["http://10.0.0.7:2567", "http://127.0.0.1:2567", "http://[::1]:2567"],
    );
  });

  it("falls back to loopback with no network at all", () => assert.deepEqual(offered({}), ["http://127.0.0.1:2567"]));

  it("is never Hyper-V’s default switch, even with no other network", () => {
    const inner = { "vEthernet (Default Switch)": at("172.29.16.1", "00:15:5d:01:02:03") };
    assert.deepEqual(offered(inner), ["http://127.0.0.1:2567"]);
  });

  it("comes with a warning if it is WSL’s own, and only then", () => {
    const [behindNat, mirrored] = [{ eth0: at("172.20.5.9", "00:15:5d:01:02:03") }, { eth0: at("10.0.0.7") }];
    const warning = (interfaces, isWsl, options) => wslWarning(offered(interfaces, options)[0], interfaces, isWsl);
    assert.match(warning(behindNat, true), /cannot reach 172\.20\.5\.9.*in Windows itself.*networkingMode=mirrored/);
    assert.deepEqual(
      [warning(mirrored, true), warning(behindNat, false), warning(behindNat, true, { publicUrl: "http://10.0.0.7" })],
      [undefined, undefined, undefined],
    );
  });
});

describe("a server inside WSL", () => {
  const served = useApp((app) => ({ isInsideWsl: (joinUrl) => joinUrl === app.url }));

  it("tells the TV so", async () =>
    assert.deepEqual(await (await fetch(`${served.url}/api/addresses`)).json(), {
      addresses: [served.url],
      isInsideWsl: true,
    }));
});
