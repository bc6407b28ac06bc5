// The data, a column for each property, and the questions asked of it. A title is known by its place in the columns.
const atlas = JSON.parse(document.getElementById("data").textContent);
const { palette } = atlas;
const places = atlas.title.map((_, place) => place);
const byProminence = places.filter((place) => atlas.id[place] !== null);
byProminence.sort((a, b) => atlas.prominence[b] - atlas.prominence[a]);
for (const [name, colour] of Object.entries(palette)) document.documentElement.style.setProperty(`--${name}`, colour);
const watched = new Map(atlas.watched);
const picks = new Map(atlas.picks);

if (watched.size || picks.size) {
  const legend = [["My list", palette.watched], ["My picks", palette.picked]];
  const groups = places.map((place) => (picks.has(place) ? 1 : watched.has(place) ? 0 : -1));
  atlas.colourings = { mine: { legend, groups }, ...atlas.colourings };
}

const view = {
  colouring: Object.keys(atlas.colourings)[0],
  group: null, // The one group of the legend that is lit.
  selected: null,
  pathStart: null, // Set while the path's other end is being chosen.
  path: [],
};

function colourOf(place) {
  const { legend, groups } = atlas.colourings[view.colouring];
  return groups[place] < 0 ? palette.muted : legend[groups[place]][1];
}

function neighboursOf(place) {
  const near = places.filter((other) => atlas.parent[other] === place || atlas.parent[place] === other);
  return near.sort((a, b) => atlas.prominence[b] - atlas.prominence[a]);
}

function pathBetween(start, end) {
  const [up, down] = [start, end].map((place) => {
    const line = [];
    for (let at = place; at >= 0; at = atlas.parent[at]) line.push(at);
    return line;
  });
  const meeting = up.find((place) => down.includes(place));
  return [...up.slice(0, up.indexOf(meeting) + 1), ...down.slice(0, down.indexOf(meeting)).reverse()];
}

const searchKey = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "");
let searchKeys;

// Case, accents and punctuation are ignored. A whole name counts for more than its start, and that than a part.
function search(text) {
  const key = searchKey(text);
  if (!key) return [];
  searchKeys ??= places.map((place) => `|${[atlas.title[place], ...atlas.names[place]].map(searchKey).join("|")}|`);
  const fit = (place) => (searchKeys[place].includes(`|${key}|`) ? 10 : searchKeys[place].includes(`|${key}`) ? 2 : 1);
  const claim = (place) => fit(place) * (atlas.prominence[place] + 0.01);
  const found = byProminence.filter((place) => searchKeys[place].includes(key));
  return found.sort((a, b) => claim(b) - claim(a)).slice(0, 8);
}

const canDraw = ["webgl2", "webgl"].some((kind) => document.createElement("canvas").getContext(kind));
document.getElementById("caption").textContent = canDraw
  ? atlas.caption
  : "This browser has WebGL turned off. Turn it on, or make a picture with `anigraph map --out map.png`.";
