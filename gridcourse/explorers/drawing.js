// Draws a Sheet on a canvas, for the live explorers and for the recordings on the reading pages.

const FONT = '"DejaVu Sans", Verdana, sans-serif';
const THEME = {
  paper: ["--jp-layout-color0", "#ffffff"],
  ink: ["--jp-content-font-color1", "#1c2430"],
  soft: ["--jp-content-font-color2", "#59636f"],
  faint: ["--jp-border-color2", "#dde1e6"],
};
const NARROW = 560; // pixels; in less room than this, a frame's parts are set out one under another
const PART_SIZES = [1.15, 0.9]; // at most, in pixels to each of the sheet's: a board, and any other part

function drawShapes(pen, item, colour) {
  // Short paths are filled one at a time: the browser is slow to fill one path of thousands of parts.
  pen.fillStyle = colour(item.fill);
  pen.strokeStyle = colour(item.stroke);
  pen.lineWidth = item.weight;
  pen.setLineDash(item.dashed ? [2 * item.weight, 2 * item.weight] : []);
  for (const path of item.paths) {
    const [[left, top], second, third, fourth] = path;
    const upright = path.length === 4 && second[1] === top && fourth[0] === left;
    if (upright && !item.stroke && third[0] === second[0] && third[1] === fourth[1]) {
      for (const [dx, dy] of item.at) pen.fillRect(left + dx, top + dy, third[0] - left, third[1] - top);
      continue; // most of any picture is plain squares, and this is much the quickest way to draw them
    }
    for (const [dx, dy] of item.at) {
      pen.beginPath();
      for (const [x, y] of path) pen.lineTo(x + dx, y + dy);
      if (item.closed) pen.closePath();
      if (item.fill) pen.fill();
      if (item.stroke) pen.stroke();
    }
  }
}

function drawTexts(pen, item, colour) {
  pen.font = `${item.bold ? "bold " : ""}${item.size}px ${FONT}`;
  pen.textAlign = item.align;
  pen.fillStyle = colour(item.colour);
  for (const [x, y, text] of item.texts) pen.fillText(text, x, y + 0.36 * item.size);
}

function themeOf(element) {
  const style = getComputedStyle(element);
  const colours = Object.entries(THEME).map(([name, [key, plain]]) => [name, style.getPropertyValue(key).trim() || plain]);
  return Object.fromEntries(colours);
}

// Makes the canvas as large as the sheet at this scale, and gives a pen that draws in the sheet's own units.
function penOf(canvas, sheet, scale) {
  const [width, height] = [Math.round(sheet.width * scale), Math.round(sheet.height * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round" });
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  return pen;
}

// The frame as it should be shown in this many pixels. It keeps its width, and its boards are given their new places.
function fitted(frame, room) {
  if (room >= NARROW || !frame.parts?.length) return frame;
  const pieces = [];
  let height = 0;
  for (const [group, boxes] of frame.parts.entries()) {
    const lines = [];
    for (const [left, top, right, bottom] of boxes) {
      const zoom = frame.width * Math.min(1 / (right - left), PART_SIZES[Math.min(group, 1)] / room);
      const piece = { left, top, right, bottom, zoom, width: zoom * (right - left), height: zoom * (bottom - top) };
      if (!lines.length || lines.at(-1).width + piece.width > frame.width) lines.push({ width: 0, pieces: [] });
      lines.at(-1).pieces.push({ ...piece, x: lines.at(-1).width });
      lines.at(-1).width += piece.width;
    }
    for (const line of lines) {
      pieces.push(...line.pieces.map((piece) => ({ ...piece, x: piece.x + (frame.width - line.width) / 2, y: height })));
      height += Math.max(...line.pieces.map((piece) => piece.height)) + 8;
    }
  }
  const boards = frame.boards.map((board, i) => {
    const { left, top, zoom, x, y } = pieces[Math.min(i, frame.parts[0].length - 1)];
    return { ...board, x: x + (board.x - left) * zoom, y: y + (board.y - top) * zoom, cell: board.cell * zoom };
  });
  return { ...frame, height, boards, pieces, whole: frame };
}

function drawPieces(pen, { pieces, whole }, scale, theme) {
  const source = document.createElement("canvas");
  const sharp = scale * Math.max(...pieces.map((piece) => piece.zoom));
  drawSheet(source, whole, sharp, theme);
  pen.imageSmoothingQuality = "high";
  for (const { left, top, right, bottom, x, y, width, height } of pieces) {
    pen.drawImage(source, ...[left, top, right - left, bottom - top].map((length) => length * sharp), x, y, width, height);
  }
}

function drawSheet(canvas, sheet, scale, theme) {
  const pen = penOf(canvas, sheet, scale);
  pen.fillStyle = theme.paper;
  pen.fillRect(0, 0, sheet.width + 1, sheet.height + 1);
  if (sheet.pieces) return drawPieces(pen, sheet, scale, theme);
  const colour = (name) => theme[name] ?? name ?? "transparent";
  for (const item of sheet.items) (item.texts ? drawTexts : drawShapes)(pen, item, colour);
}

function writeCaption(caption, { description, banner }) {
  caption.textContent = description;
  if (banner) caption.prepend(Object.assign(document.createElement("strong"), { textContent: banner }), " ");
}

