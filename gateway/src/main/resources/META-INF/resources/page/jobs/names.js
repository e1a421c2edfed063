// What jobs are called. The gateway never learns a file's name, so this browser remembers it.
import { RecentValues } from "../ui/storage.js";
import { shapeTitle, title } from "../ui/words.js";

/** @type {RecentValues<string>} */
const fileNames = new RecentValues("file-names", 1000);

/** @param {Api.Job} job @param {string} fileName */
export function rememberFile(job, fileName) {
  fileNames.set(job.id, fileName);
}

/** @param {Api.Job} job */
export function jobName({ id, operation, options }) {
  const subject =
    operation === "generate" ? `${shapeTitle(options.variant ?? "classic")}, seed ${options.seed}` : fileNames.get(id);
  return `${title(operation)} ${subject ?? ""}`.trim();
}
