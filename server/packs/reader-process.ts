import { runReadJob, type ReadJob } from "./read-job.ts";

// The program that read-apart.ts starts for each file. It ends when it has answered, and so gives back all its memory.
process.once("message", async (job: ReadJob) => {
  process.send?.(await runReadJob(job), () => process.exit());
});
