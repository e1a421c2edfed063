// Says what the puzzle's rules mean, and warns of what the board does not hold.
import { sample } from "../board/decorations.js";
import { byId, fill, html } from "../ui/dom.js";

/** @param {Puzzle} puzzle */
export function showRules({ layout, notes, painted }) {
  const entries = layout.drawing.key.map((entry) => html("li", {}, sample(entry), html("span", {}, entry.text)));
  fill(
    byId("rule-key"),
    entries.length > 0 && html("ul", { class: "rule-key", "aria-label": "Rules" }, ...entries),
    notes.prose && html("blockquote", { dir: "auto" }, notes.prose),
  );
  byId("unread-notice").textContent = notes.unread
    ? `These parts were not read, and may hold more rules: ${notes.unread}.`
    : "";
  byId("painting-notice").hidden = !painted;
}
