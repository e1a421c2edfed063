// What goes with the board: the key to its rules, the setter's prose, and notices of what it does not hold.
import { sample } from "../board/decorations.js";
import { byId, fill, html } from "../ui/dom.js";

/** @param {Puzzle} puzzle */
export function showNotes({ layout, notes, painted }) {
  const entries = layout.drawing.key.map((entry) => html("li", {}, sample(entry), html("span", {}, entry.text)));
  fill(
    byId("rule-key"),
    entries.length > 0 && html("ul", { class: "rule-key", "aria-label": "Rules" }, ...entries),
    notes.prose && html("blockquote", { dir: "auto" }, notes.prose),
  );
  // A link's prose is its part "ruleset".
  const unread = notes.unread?.replace(/\bruleset\b/, "the setter's text");
  byId("unread-notice").textContent = unread ? `These parts were not read, and may hold more rules: ${unread}.` : "";
  byId("painting-notice").hidden = !painted;
}
