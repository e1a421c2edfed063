// Keeps the API key for this tab, and asks for it.
import { byId, control } from "../ui/dom.js";

const STORED = "ninefold-key";
const dialog = control("key-dialog", HTMLDialogElement);
const input = control("key", HTMLInputElement);
const change = byId("key-change");

/** Requests that are refused together wait for one answer. @type {Promise<boolean> | undefined} */
let question;

/** Once the question is turned down, only the Key button brings it back. */
let declined = false;

export function currentKey() {
  return sessionStorage.getItem(STORED);
}

/** Resolves to whether a key was given. @param {string} complaint */
export async function askForKey(complaint) {
  if (declined) {
    return false;
  }
  change.hidden = false;
  question ??= new Promise((resolve) => {
    byId("key-problem").textContent = complaint;
    input.value = "";
    dialog.returnValue = "";
    dialog.onclose = () => {
      question = undefined;
      declined = dialog.returnValue !== "given";
      resolve(!declined);
    };
    dialog.showModal();
  });
  return question;
}

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem(STORED, input.value.trim());
  dialog.close("given");
});
byId("key-cancel").addEventListener("click", () => dialog.close());
change.hidden = currentKey() === null;
change.addEventListener("click", async () => {
  declined = false;
  // Another key has other jobs.
  if (await askForKey("")) {
    location.reload();
  }
});
