// Labels are given out in order of prominence, each where it covers no other, so more appear as the view closes in.
const MOST_LABELS = 140;
const MOST_TRIED = 900;
const labelWidths = new Map();

function drawLabels(renderer, context, wanted, urgent) {
  const { width, height } = renderer.getDimensions();
  const ratio = context.canvas.width / width;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 3.5 });
  context.strokeStyle = palette.background;
  const corner = renderer.viewportToGraph({ x: 0, y: 0 });
  const scale = width / (renderer.viewportToGraph({ x: width, y: 0 }).x - corner.x);
  const gap = Math.min(20, 4 + places.length / 1000);
  const taken = [];
  let tried = 0;
  for (const place of wanted) {
    const [x, y] = [(atlas.x[place] - corner.x) * scale, (corner.y - atlas.y[place]) * scale];
    if (x < 0 || x > width || y < 0 || y > height) continue;
    if (taken.length === MOST_LABELS || ++tried > MOST_TRIED) break;
    const title = atlas.title[place];
    const text = title.length > 36 ? `${[...title].slice(0, 34).join("").trimEnd()}…` : title;
    const size = Math.round(11 + 5 * atlas.prominence[place]);
    const font = `${atlas.prominence[place] > 0.5 ? 600 : 400} ${size}px system-ui, sans-serif`;
    if (!labelWidths.has(place)) {
      context.font = font;
      labelWidths.set(place, context.measureText(text).width);
    }
    const half = labelWidths.get(place) / 2;
    const lift = renderer.scaleSize(renderer.getNodeDisplayData(place).size) + size / 2 + 3;
    const room = urgent.has(place) ? 1 : gap;
    const isFree = (at) =>
      taken.every((box) => Math.abs(box.x - x) > box.half + half + room || Math.abs(box.y - at) > size + room);
    const at = [y - lift, y + lift].find(isFree);
    if (at === undefined) continue;
    taken.push({ x, y: at, half, text });
    context.font = font;
    context.fillStyle = labelColourOf(place);
    context.strokeText(text, x, at);
    context.fillText(text, x, at);
  }
  return taken.map((box) => box.text);
}

function labelColourOf(place) {
  if (view.colouring !== "mine") return palette.ink;
  return watched.has(place) || picks.has(place) ? colourOf(place) : faded(palette.ink, 0.55);
}

function drawHover(context, node) {
  context.font = "600 13px system-ui, sans-serif";
  const text = atlas.title[node.place];
  context.fillStyle = palette.ink;
  context.beginPath();
  context.arc(node.x, node.y, node.size + 2.5, 0, 2 * Math.PI);
  context.roundRect(node.x + node.size + 7, node.y - 12, context.measureText(text).width + 16, 24, 6);
  context.fill();
  context.fillStyle = palette.background;
  context.fillText(text, node.x + node.size + 15, node.y + 4.5);
}
