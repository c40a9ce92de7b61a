import pLimit from "p-limit";
import { LIMITS } from "../../common/protocol/limits.ts";
import { Queues } from "../queue.ts";
import { readApart } from "./read-apart.ts";
import { runReadJob, type ReadJob, type ReadResult } from "./read-job.ts";
import { isWorkbook } from "./read-pack.ts";

const SHORT_BYTES = 1024;

/**
 * A short pasted list is read sooner than a process could be started. Anything else could hold up every party:
 * just loading the detector of encodings takes almost half a second.
 */
const isQuick = ({ bytes, choices }: ReadJob): boolean =>
  bytes.length <= SHORT_BYTES && choices?.encoding === "utf-8" && !isWorkbook(bytes);

/** Shares the readers out among uploads. A sender has one at a time, so that nobody can keep the others waiting. */
export class UploadReader {
  private readonly read: (job: ReadJob) => Promise<ReadResult>;
  private readonly running = pLimit(LIMITS.packReads.running);
  private readonly bySender = new Queues();
  /** The sender of each upload that is running or waiting. */
  private readonly senders: string[] = [];

  constructor(read: (job: ReadJob) => Promise<ReadResult> = readApart) {
    this.read = read;
  }

  async take(sender: string, job: ReadJob): Promise<ReadResult | "reader-busy"> {
    if (isQuick(job)) return runReadJob(job);
    const { senders } = this;
    const { held, heldPerAddress } = LIMITS.packReads;
    if (senders.length >= held || senders.filter((other) => other === sender).length >= heldPerAddress)
      return "reader-busy";
    senders.push(sender);
    try {
      return await this.bySender.run(sender, () => this.running(() => this.read(job)));
    } finally {
      senders.splice(senders.indexOf(sender), 1);
    }
  }
}
