// What jobs are called. The gateway never learns a file's name, so this tab remembers it.
import { title } from "../ui/words.js";

/** @param {Api.Job} job @param {string} fileName */
export function rememberFile(job, fileName) {
  sessionStorage.setItem(`ninefold-file-${job.id}`, fileName);
}

/** @param {Api.Job} job */
export function jobName(job) {
  return `${title(job.operation)} ${sessionStorage.getItem(`ninefold-file-${job.id}`) ?? ""}`.trim();
}
