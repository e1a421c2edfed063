// The tool that adds cages, lines, dots and outside clues to the selected cells, and removes them.
import { fetchLayout } from "../api/layouts.js";
import { rulesText } from "../api/rule-text.js";
import { byId, control, fill, html } from "../ui/dom.js";
import { Problem } from "../ui/problem.js";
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

/** The keypad types a value. */
const FIGURES = "1234567890";

/** @param {Api.Rule} rule @param {Api.Rule | undefined} other */
function isSame(rule, other) {
  return other !== undefined && rulesText([rule]) === rulesText([other]);
}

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
  /** The rule that was chosen from the list, which the selection is to replace. @type {Api.Rule | undefined} */
  let edited;
  /** Whether the value is still that rule's, so that typing starts it anew. */
  let valueIsOld = false;
  /** The layout whose rules are listed. @type {Layout | undefined} */
  let listed;

  /** @param {number[]} cells @param {string} text @param {Api.Rule} [rule] */
  function begin(cells = [], text = "", rule = undefined) {
    [selected, edited, valueIsOld] = [cells, rule, rule !== undefined];
    value.value = text;
    redraw();
  }

  /** A rule of the same kind on the same cells is replaced too. */
  async function add() {
    const { name, title, cells: pattern, value: use } = form();
    const { layout } = workspace.puzzle;
    const [chosen, text, replaced] = [selected, value.value, edited];
    const cells = completed(layout, chosen, pattern).map((cell) => layout.cells[cell].name);
    // Text that would end the value stays in it, for the gateway to refuse.
    const typed = text
      .trim()
      .replace(/[\s,]+/g, ",")
      .replace(/[:;]/g, "?");
    const rule = { rule: name, cells, value: use === "none" ? "" : typed };
    const place = (/** @type {string[]} */ names) => String(isOrdered(pattern) ? names : names.toSorted());
    const stays = (/** @type {Api.Rule} */ other) =>
      !isSame(other, replaced) && (other.rule !== name || place(other.cells) !== place(cells));
    // The next rule may be begun before the gateway has drawn this one.
    begin();
    const added = await workspace.change((puzzle) =>
      withRules(puzzle, [...puzzle.layout.rules.filter(stays), rule]).catch((failure) => {
        throw failure instanceof Problem ? new Problem(failure.message.replace(`the rule ${name}`, title)) : failure;
      }),
    );
    if (!added && selected.length === 0) {
      begin(chosen, text, replaced);
    }
  }

  /** @param {Api.Rule} rule */
  function row(rule) {
    const title = ruleTitle(catalog, rule);
    const edit = html("button", { type: "button", class: "grow" }, title);
    const remove = html("button", { type: "button", class: "quiet remove", "aria-label": `Remove ${title}` }, "Remove");
    edit.addEventListener("click", () => {
      kinds.value = rule.rule;
      begin(rule.cells.map(workspace.puzzle.layout.index), rule.values.join(), rule);
      workspace.focusBoard();
    });
    remove.addEventListener("click", () => {
      begin();
      workspace.focusBoard();
      workspace.change((puzzle) =>
        withRules(
          puzzle,
          puzzle.layout.rules.filter((other) => !isSame(other, rule)),
        ),
      );
    });
    return html("li", {}, edit, remove);
  }

  /** @param {number} cell @param {boolean} dragged */
  function pick(cell, dragged) {
    selected = withPick(selected, form().cells, cell, dragged);
    redraw();
  }

  /** @param {string} [character] or none, to erase the last */
  function type(character) {
    if (!value.disabled) {
      value.value = character ? (valueIsOld ? "" : value.value) + character : value.value.slice(0, -1);
      valueIsOld = false;
    }
  }

  const groups = [...Map.groupBy(catalog.rules, (rule) => GROUPS[rule.cells])].map(([label, rules]) =>
    html("optgroup", { label }, ...rules.map(({ name, title }) => html("option", { value: name }, title))),
  );
  fill(kinds, ...groups);
  kinds.addEventListener("change", () => begin(selected));
  value.addEventListener("input", () => {
    valueIsOld = false;
  });
  byId("rule-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (selected.length > 0) {
      workspace.focusBoard();
      add();
    }
  });
  byId("rule-clear").addEventListener("click", () => begin());

  return {
    reset: begin,
    draw() {
      const { layout } = workspace.puzzle;
      const { cells: pattern, value: use } = form();
      const cells = completed(layout, selected, pattern);
      byId("rule-help").textContent = INSTRUCTIONS[pattern];
      byId("rule-add").textContent = edited ? "Change" : "Add";
      byId("rule-add").ariaDisabled = String(selected.length === 0);
      value.disabled = use === "none";
      value.placeholder = { optional: "Optional", required: "Needed", digits: "Its digits" }[use] ?? "None";
      if (listed !== layout) {
        listed = layout;
        fill(byId("rule-list"), ...layout.rules.map(row).reverse());
      }
      return {
        tints: new Map(cells.map((cell) => [cell, "selected"])),
        path: isOrdered(pattern) ? cells : [],
        symbols: FIGURES,
      };
    },
    pick,
    write(_, digit) {
      type(FIGURES[digit - 1]);
      return false;
    },
    press({ key }, cell) {
      if (key === " ") {
        pick(cell, false);
      } else if (key === "Escape") {
        begin();
      } else if (key === "Enter" && selected.length > 0) {
        add();
      } else if (/^[xv,]$/i.test(key)) {
        type(key);
      } else {
        return false;
      }
      return true;
    },
  };
}
