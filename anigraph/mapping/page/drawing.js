// The tree, drawn by sigma. Colours and sizes are worked out when the view changes, never while it moves.
const graph = new graphology.UndirectedGraph();
for (const place of [...places].sort((a, b) => atlas.prominence[a] - atlas.prominence[b])) {
  graph.addNode(place, { x: atlas.x[place], y: atlas.y[place], place });
}
for (const place of places) {
  if (atlas.parent[place] >= 0) graph.addEdge(place, atlas.parent[place], { place });
}

const unit = Math.min(5, Math.max(1.3, 55 / Math.sqrt(places.length)));
const renderer = new Sigma(graph, document.getElementById("map"), {
  renderLabels: false,
  defaultDrawNodeHover: drawHover,
  enableCameraRotation: false,
  minCameraRatio: 0.004,
  maxCameraRatio: 3,
  minEdgeThickness: 1.8,
  zoomToSizeRatioFunction: (ratio) => ratio ** 0.42,
  stagePadding: 36,
});
const camera = renderer.getCamera();
renderer.createCanvasContext("titles", { beforeLayer: "hovers" });
const layers = renderer.getCanvases();
renderer.resize(true);

let wantedLabels = [];
let urgentLabels = new Set();
let shownLabels = [];
renderer.on("afterRender", () => {
  shownLabels = drawLabels(renderer, layers.titles.getContext("2d"), wantedLabels, urgentLabels);
});

const fadedColours = new Map();
function faded(colour, strength) {
  const key = colour + strength;
  if (!fadedColours.has(key)) {
    const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
    const mixed = [1, 3, 5].map((at) => channel(colour, at) * strength + channel(palette.background, at) * (1 - strength));
    fadedColours.set(key, `rgb(${mixed.map(Math.round)})`);
  }
  return fadedColours.get(key);
}

function paint() {
  const { groups } = atlas.colourings[view.colouring];
  const onPath = new Set(view.path);
  const mine = view.colouring === "mine";
  const isLit = (place) => (onPath.size ? onPath.has(place) : view.group === null || groups[place] === view.group);
  const isBold = (place) => onPath.has(place) || (mine && groups[place] >= 0);
  graph.updateEachNodeAttributes((_, node) =>
    Object.assign(node, {
      color: faded(colourOf(node.place), isLit(node.place) ? 1 : 0.25),
      size: unit + (unit + 6) * atlas.prominence[node.place] ** 1.5 + (isBold(node.place) ? 2 : 0),
      highlighted: node.place === view.selected,
      zIndex: Number(isBold(node.place)),
    }),
  );
  graph.updateEachEdgeAttributes((_, edge) => {
    const ends = [edge.place, atlas.parent[edge.place]];
    const walked = ends.every((end) => onPath.has(end));
    const joined = ends.includes(view.selected);
    const colour = faded(mine ? palette.muted : colourOf(edge.place), ends.every(isLit) ? 0.65 : 0.18);
    return Object.assign(edge, {
      color: walked ? palette.ink : joined ? faded(palette.ink, 0.7) : colour,
      size: walked ? 2.5 : unit / 2,
      zIndex: Number(walked || joined),
    });
  });
  renderer.setSetting("zIndex", mine || onPath.size > 0);
  const near = view.selected === null ? [] : neighboursOf(view.selected).slice(0, 12);
  const personal = mine ? [...picks.keys(), ...byProminence.filter((place) => watched.has(place))] : [];
  urgentLabels = new Set([view.path[0], view.path.at(-1), ...view.path, ...near]);
  wantedLabels = [...new Set([...urgentLabels, ...personal, ...byProminence])].filter(
    (place) => place !== undefined && place !== view.selected && isLit(place),
  );
  renderer.refresh();
}

// Brings these titles into the space that the panels leave.
function frame(shown, duration = 600) {
  const { width, height } = renderer.getDimensions();
  const wide = width > 700;
  const [left, right] = wide ? [270, document.getElementById("card").hidden ? 30 : 370] : [0, 0];
  const points = shown.map((place) => renderer.getNodeDisplayData(place));
  const [[west, east], [south, north]] = ["x", "y"].map((axis) =>
    points.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [Infinity, -Infinity]),
  );
  const across = (x) => renderer.framedGraphToViewport({ x, y: 0 }, { cameraState: { x: 0.5, y: 0.5, ratio: 1, angle: 0 } }).x;
  const pixels = across(1) - across(0);
  const margin = shown.length > 1000 ? 40 : 140;
  const ratio = Math.max(
    ((east - west) * pixels) / Math.max(width - left - right - margin, 200),
    ((north - south) * pixels) / Math.max(height - margin, 200),
    Math.min(1, 12 / Math.sqrt(places.length)),
  );
  const state = { x: (west + east) / 2 - ((left - right) / 2) * (ratio / pixels), y: (south + north) / 2, ratio };
  if (duration) camera.animate(state, { duration });
  else camera.setState(state);
}

function savePicture() {
  const picture = Object.assign(document.createElement("canvas"), { width: layers.nodes.width, height: layers.nodes.height });
  const context = picture.getContext("2d");
  context.fillStyle = palette.background;
  context.fillRect(0, 0, picture.width, picture.height);
  renderer.refresh(); // A WebGL layer can be read only just after it was drawn.
  for (const name of ["edges", "nodes", "titles", "hovers", "hoverNodes"]) context.drawImage(layers[name], 0, 0);
  Object.assign(document.createElement("a"), { href: picture.toDataURL(), download: "anime-map.png" }).click();
}
