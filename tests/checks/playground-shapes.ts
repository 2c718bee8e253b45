// Measurements of a playground. Each runs in the page.

/** Its height from the narration to Undo, and the rows of code that an edge of their pane cuts. */
export function describeBoard(figure: Element) {
  const boxOf = (selector: string) => figure.querySelector(selector).getBoundingClientRect();
  const rows = [...figure.querySelectorAll('.listing :is(code, .waits)')];
  const isCut = (row: Element) => {
    const { top, bottom } = row.closest('.listing').getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(row);
    return [...range.getClientRects()].some((box) =>
      [top, bottom].some((edge) => box.top + 1 < edge && edge < box.bottom - 1),
    );
  };
  return {
    height: Math.round(boxOf('[data-action="undo"]').bottom - boxOf('.narration-box').top),
    rows: rows.length,
    cutRows: rows.filter(isCut).map((row) => row.textContent),
  };
}

/** The boxes whose content is cut off or needs scrolling. */
export function overflowing(boxes: Element[]) {
  return boxes
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => box.textContent);
}

/** How far each label that forks ends from its connector. */
export function forkGaps(labels: Element[]) {
  return labels.map((label) => {
    const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    let right = 0;
    while (walker.nextNode()) {
      range.selectNode(walker.currentNode);
      right = Math.max(right, range.getBoundingClientRect().right);
    }
    return label.getBoundingClientRect().right - right;
  });
}
