// Rules as a line of input writes them: name:value:cells, with semicolons between rules.

/** @param {{rule: string, cells: string[], values?: unknown, value?: unknown}[]} rules of a layout or a record */
export function rulesText(rules) {
  return rules.map(({ rule, cells, values, value }) => `${rule}:${values ?? value ?? ""}:${cells}`).join(";");
}

/** One rule. The name of a variant has no cells. @param {string} text @returns {Api.Rule} */
export function parseRule(text) {
  const [rule, values = "", cells = ""] = text.split(":");
  return { rule, values: values.split(",").filter(Boolean).map(Number), cells: cells.split(",").filter(Boolean) };
}
