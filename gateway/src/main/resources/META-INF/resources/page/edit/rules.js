// The tool that adds cages, lines, dots and outside clues to the selected cells, and removes them.
import { fetchLayout } from "../api/layouts.js";
import { rulesText } from "../api/rule-text.js";
import { byId, control, fill, html } from "../ui/dom.js";
import { ruleTitle } from "../ui/words.js";
import { completed, INSTRUCTIONS, isOrdered, withPick } from "./selection.js";

/** The menu's groups, by how a rule's cells lie. @type {Record<Api.RuleForm["cells"], string>} */
const GROUPS = {
  set: "Cells",
  square: "Cells",
  line: "Lines and shapes",
  list: "Lines and shapes",
  pair: "Between two cells",
  "row-or-column": "Outside the grid",
  diagonal: "Outside the grid",
};

/** @param {Puzzle} puzzle @param {Parameters<typeof rulesText>[0]} rules @returns {Promise<Puzzle>} */
async function withRules(puzzle, rules) {
  return { ...puzzle, layout: await fetchLayout({ ...puzzle.layout.shape, rules: rulesText(rules) || undefined }) };
}

/** @param {Workspace} workspace @param {() => void} redraw @returns {EditTool} */
export function rulesTool(workspace, redraw) {
  const { catalog } = workspace;
  const kinds = control("rule-kind", HTMLSelectElement);
  const value = control("rule-value", HTMLInputElement);
  const form = () => catalog.rules.find(({ name }) => name === kinds.value) ?? catalog.rules[0];
  /** @type {number[]} */
  let selected = [];
  /** The layout whose rules are listed. @type {Layout | undefined} */
  let listed;

  /** @param {number[]} cells */
  function select(cells, text = value.value) {
    selected = cells;
    value.value = text;
    redraw();
  }

  /** A rule of the same kind on the same cells is replaced, which is how its value is changed. */
  async function add() {
    const { name, cells: pattern, value: use } = form();
    const { layout } = workspace.puzzle;
    const [chosen, text] = [selected, value.value];
    const cells = completed(layout, chosen, pattern).map((cell) => layout.cells[cell].name);
    // Text that would end the value stays in it, for the gateway to refuse.
    const rule = {
      rule: name,
      cells,
      value:
        use !== "none"
          ? text
              .trim()
              .replace(/[\s,]+/g, ",")
              .replace(/[:;]/g, "?")
          : "",
    };
    const place = (/** @type {string[]} */ names) => String(isOrdered(pattern) ? names : names.toSorted());
    const isOther = (/** @type {Api.Rule} */ other) => other.rule !== name || place(other.cells) !== place(cells);
    // The next rule may be begun before the gateway has drawn this one.
    select([], "");
    const added = await workspace.change((puzzle) => withRules(puzzle, [...puzzle.layout.rules.filter(isOther), rule]));
    if (!added && selected.length === 0) {
      select(chosen, text);
    }
  }

  /** @param {Api.Rule} rule */
  function row(rule) {
    const title = ruleTitle(catalog, rule);
    const edit = html("button", { type: "button", class: "grow" }, title);
    const remove = html("button", { type: "button", class: "quiet remove", "aria-label": `Remove ${title}` }, "Remove");
    const isOther = (/** @type {Api.Rule} */ other) => rulesText([other]) !== rulesText([rule]);
    edit.addEventListener("click", () => {
      kinds.value = rule.rule;
      select(rule.cells.map(workspace.puzzle.layout.index), rule.values.join());
    });
    remove.addEventListener("click", () => {
      select([], "");
      workspace.change((puzzle) => withRules(puzzle, puzzle.layout.rules.filter(isOther)));
    });
    return html("li", {}, edit, remove);
  }

  const groups = [...Map.groupBy(catalog.rules, (rule) => GROUPS[rule.cells])].map(([label, rules]) =>
    html("optgroup", { label }, ...rules.map(({ name, title }) => html("option", { value: name }, title))),
  );
  fill(kinds, ...groups);
  kinds.addEventListener("change", () => select(selected, ""));
  byId("rule-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (selected.length > 0) {
      add();
    }
  });
  byId("rule-clear").addEventListener("click", () => select([], ""));

  /** @param {number} cell @param {boolean} dragged */
  const pick = (cell, dragged) => select(withPick(selected, form().cells, cell, dragged));

  return {
    reset() {
      selected = [];
      value.value = "";
    },
    draw() {
      const { layout } = workspace.puzzle;
      const { cells: pattern, value: use } = form();
      const cells = completed(layout, selected, pattern);
      byId("rule-help").textContent = INSTRUCTIONS[pattern];
      byId("rule-add").ariaDisabled = String(selected.length === 0);
      value.disabled = use === "none";
      value.placeholder = { optional: "Optional", required: "Needed", digits: "Its digits" }[use] ?? "None";
      if (listed !== layout) {
        listed = layout;
        fill(byId("rule-list"), ...layout.rules.map(row).reverse());
      }
      return { tints: new Map(cells.map((cell) => [cell, "selected"])), path: isOrdered(pattern) ? cells : [] };
    },
    pick,
    // The keypad, like the keyboard, types the value.
    write(_, digit) {
      if (!value.disabled) {
        value.value = digit ? value.value + digit : value.value.slice(0, -1);
      }
      return false;
    },
    press({ key, code }, cell) {
      const typed = /^[\dxv,]$/i.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
      if (key === " ") {
        pick(cell, false);
      } else if (key === "Escape") {
        select([], "");
      } else if (key === "Enter" && selected.length > 0) {
        add();
      } else if (typed) {
        value.value += value.disabled ? "" : typed;
      } else {
        return false;
      }
      return true;
    },
  };
}
