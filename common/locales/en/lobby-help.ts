export const lobbyHelp = {
  invite: "Invite with a link",
  playNote: "Paste it into a chat. Friends open it on their phones.",
  toShare:
    "For friends in another house, stop the game and start it with “share-online”, in its folder (or with --share).",
  turnSideways: "Turn sideways for a bigger picture",
  joining: {
    title: "Joining with a phone",
    sameWifi: "Use the same WiFi as this computer",
    anyNetwork: "Any WiFi or mobile data will do",
    scan: "Point the camera at the poster",
    noApp: "Type a name. There is no app to install",
  },
  remedies: {
    wifi: "Put phones on this computer’s WiFi, with no guest network or VPN",
    firewall: "Allow Node.js in this computer’s firewall",
    otherAddresses: (addresses: string[]) => `On a phone, try ${addresses.join(" or ")}`,
    hotspot: "Hotel or office WiFi? Put this computer and the phones on one phone’s hotspot",
    share: "Or play over the internet: start the game with “share-online” (or --share)",
    internet: "Check that the phone is on the internet",
    newLink: "A new link can take a minute to work, so scan it again",
    mobileData: "Some WiFi blocks games: try mobile data",
    typeIt: "If the camera can’t read the poster, type its address into the phone’s browser",
  },
  link: {
    coming: "The online link is still on its way. Until it comes, phones need this WiFi.",
    lost: "The online link is down, and trying to come back. Until then, phones need this WiFi.",
    ended: "There is no online link. To get a new one, stop the game and start it again.",
    tooOld: "This party is older than the online link. To use the link, start a new party from the menu.",
  },
};
