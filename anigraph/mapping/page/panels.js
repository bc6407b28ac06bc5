// The legend, the search results and the cards. Text enters the page as text nodes alone.
const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function row(colour, text, note, onclick) {
  const dot = element("span", { className: "dot" });
  dot.style.background = colour;
  return element("button", { className: "row", onclick }, dot, element("span", {}, text, note && element("small", {}, note)));
}

const joined = (parts) => parts.filter(Boolean).join(" · ");
const titleRow = (place, note) => row(colourOf(place), atlas.title[place], note, () => choose(place));
const sharedBy = (a, b) =>
  joined(["directors", "studios", "topics"].map((kind) => atlas[kind][a]?.filter((each) => atlas[kind][b]?.includes(each)).join(", ")));

function showLegend() {
  const buttons = Object.keys(atlas.colourings).map((name) =>
    element("button", { ariaPressed: name === view.colouring, onclick: () => change({ colouring: name, group: null }) }, name),
  );
  byId("colourings").replaceChildren(...buttons);
  const rows = atlas.colourings[view.colouring].legend.map(([name, colour], group) =>
    Object.assign(row(colour, name, "", () => change({ group: view.group === group ? null : group })), {
      ariaPressed: group === view.group,
      title: name,
    }),
  );
  byId("legend").replaceChildren(...rows);
  byId("picks").replaceChildren(...(view.colouring === "mine" ? [...picks.keys()].map((place) => titleRow(place)) : []));
}

function showFound() {
  const text = byId("search").value;
  const rows = search(text).map((place) => titleRow(place, joined([atlas.year[place], atlas.type[place]])));
  byId("found").replaceChildren(...(rows.length ? rows : [element("small", {}, "No title on the map has that name.")]));
  byId("found").hidden = !text.trim();
}

function showCard() {
  const parts = view.path.length ? pathCard(view.path) : view.selected === null ? [] : titleCard(view.selected);
  const close = element("button", { className: "close", ariaLabel: "Close", onclick: clear }, "×");
  byId("card").replaceChildren(close, ...parts.filter(Boolean));
  byId("card").hidden = !parts.length;
  byId("card").scrollTop = 0;
}

function titleCard(place) {
  const [episodes, score, synopsis] = [atlas.episodes[place], atlas.score[place], atlas.synopsis[place]];
  const credit = (role, names) => names?.length && element("small", {}, `${role} ${names.join("; ")}`);
  return [
    element("h2", {}, atlas.title[place]),
    element("small", {}, joined(atlas.names[place].slice(0, 2))),
    element("p", {}, joined([atlas.type[place], atlas.year[place], episodes > 1 && `${episodes} episodes`, score && `★ ${score}`])),
    element("div", {}, ...(atlas.topics[place] ?? []).map((topic) => element("span", { className: "topic" }, topic))),
    credit("Directed by", atlas.directors[place]),
    credit("Made by", atlas.studios[place]),
    watched.has(place) && element("p", { className: "watched" }, joined(["On my list", watched.get(place)])),
    picks.has(place) && element("p", { className: "picked" }, `A pick. ${picks.get(place)}`),
    synopsis && element("p", {}, synopsis.length < 240 ? synopsis : synopsis.replace(/\s+\S*$/, "…")),
    view.pathStart === null
      ? element("p", {}, element("button", { onclick: () => startPath(place) }, "Path from here to…"))
      : element("p", { className: "watched" }, "Now click or find the other title."),
    element("h3", {}, "Joined to"),
    ...neighboursOf(place).map((other) => titleRow(other, sharedBy(place, other))),
  ];
}

function pathCard(path) {
  return [
    element("h2", {}, `${atlas.title[path[0]]} to ${atlas.title[path.at(-1)]}`),
    element("h3", {}, path.length === 2 ? "1 hop" : `${path.length - 1} hops`),
    ...path.map((place, hop) => titleRow(place, hop && sharedBy(path[hop - 1], place))),
  ];
}
