const PREFIX = "odd-word-out:";

/** Every key and channel of ours. Colyseus keeps a few of its own beside them. */
export const KEYS = {
  /** A hash: `party`, the first piece of `packs`, `epoch`, the `holder` process, and `open` while it has a room. */
  party: (code: string): string => `${PREFIX}party:${code}`,
  /** A hash of the further pieces of a party's `packs`, numbered from 1. */
  morePacks: (code: string): string => `${PREFIX}packs:${code}`,
  /** The same, while it is being written. One that is abandoned expires. */
  draft: (id: string): string => `${PREFIX}draft:${id}`,
  /** Every code, scored by when its party expires. */
  expiries: `${PREFIX}expiries`,
  damaged: (code: string, field: string): string => `${PREFIX}damaged:${code}:${field}:${Date.now()}`,
  /** Exists for as long as a process is alive. The process also listens on the channel of this name. */
  lease: (processId: string): string => `${PREFIX}process:${processId}`,
  /** Every node address, scored by when it was last in use. */
  addresses: `${PREFIX}addresses`,
  quota: (name: string): string => `${PREFIX}quota:${name}`,
};
