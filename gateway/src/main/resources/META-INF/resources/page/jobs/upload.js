// Makes a job of each file that is dropped or chosen.
import { submit } from "../api/jobs.js";
import { byId, control, menu } from "../ui/dom.js";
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

  function describe() {
    note.textContent = operations[operation.selectedIndex].summary;
    byId("upload-rewrite-field").hidden = operation.value !== "transform";
  }

  /** @param {File[]} files */
  async function send(files) {
    const name = operation.value;
    const query = { variant: variant.selectedIndex > 0 && variant.value, [rewrite.value]: name === "transform" };
    await attempt(byId("upload-problem"), async () => {
      for (const file of files) {
        note.textContent = `Sending ${file.name}…`;
        const job = await submit(name, query, file);
        rememberFile(job, file.name);
        onSubmitted(job);
      }
    });
    chooser.value = "";
    describe();
  }

  operation.value = "grade";
  variant.options[0].text = "As the file says";
  describe();
  operation.addEventListener("change", describe);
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
