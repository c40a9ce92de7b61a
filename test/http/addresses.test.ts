import assert from "node:assert/strict";
import { joinAddresses } from "../../server/http/addresses.ts";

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
});
