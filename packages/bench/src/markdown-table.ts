/** Text that stays text in Markdown, on one line. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\|<[`*&]|(?<!\w)_|_(?!\w)/g, "\\$&");
}

/** The first row is the head. */
export function markdownTable(table: readonly (readonly (string | number)[])[]): string {
  const [head = [], ...rows] = table.map((row) => row.map((cell) => escapeMarkdown(String(cell))));
  const widths = head.map((title, column) =>
    Math.max(1, title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |\n`)
    .join("");
}
