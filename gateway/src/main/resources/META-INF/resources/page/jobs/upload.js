// Makes a job of each file that is dropped or chosen.
import { submit } from "../api/jobs.js";
import { byId, control, fill, formValues, html, menu } from "../ui/dom.js";
import { attempt } from "../ui/problem.js";
import { variantMenu } from "../ui/shape-menus.js";
import { title } from "../ui/words.js";
import { rememberFile } from "./names.js";

/** @param {Api.Catalog} catalog @param {(job: Api.Job) => void} onSubmitted */
export function takeUploads(catalog, onSubmitted) {
  const operations = catalog.operations.filter((each) => each.input);
  const operation = menu(
    "upload-operation",
    operations.map(({ name }) => [name, title(name)]),
  );
  const variant = variantMenu("upload-variant", catalog.variants);
  const rewrite = control("upload-rewrite", HTMLSelectElement);
  const chooser = control("upload", HTMLInputElement);
  const note = byId("upload-note");
  const refusals = byId("upload-problem");

  function describe() {
    note.textContent = operations[operation.selectedIndex].summary;
    byId("upload-rewrite-field").hidden = operation.value !== "transform";
  }

  /** A file that is refused does not hold up the others. @param {File[]} files */
  async function send(files) {
    const name = operation.value;
    const query = {
      ...formValues(control("upload-options", HTMLFormElement)),
      variant: variant.selectedIndex > 0 && variant.value,
      [rewrite.value]: name === "transform",
    };
    const stay = (/** @type {Event} */ event) => event.preventDefault();
    chooser.value = "";
    fill(refusals);
    addEventListener("beforeunload", stay);
    for (const file of files) {
      const reason = html("span");
      note.textContent = `Sending ${file.name}…`;
      const sent = await attempt(reason, async () => {
        const job = await submit(name, query, file);
        onSubmitted(job);
        rememberFile(job, file.name);
      });
      if (!sent) {
        refusals.append(html("li", {}, html("bdi", {}, html("b", {}, file.name)), ": ", reason));
      }
    }
    removeEventListener("beforeunload", stay);
    describe();
  }

  operation.value = "grade";
  variant.options[0].text = "As the file says";
  describe();
  operation.addEventListener("change", describe);
  byId("upload-options").addEventListener("submit", (event) => event.preventDefault());
  chooser.addEventListener("change", () => send([...(chooser.files ?? [])]));
  // A file that misses the box would otherwise replace the page.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!byId("jobs").hidden) {
        event.preventDefault();
        byId("drop").classList.toggle("over", type === "dragover");
        if (type === "drop") {
          send([...(event.dataTransfer?.files ?? [])]);
        }
      }
    });
  }
}
