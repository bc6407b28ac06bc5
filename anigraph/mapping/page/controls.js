// What the visitor's clicks and keys do.
function change(changes) {
  Object.assign(view, changes);
  paint();
  showLegend();
  showCard();
}

function clear() {
  change({ selected: null, pathStart: null, path: [] });
}

function choose(place, travel = true) {
  byId("search").value = "";
  showFound();
  if (view.pathStart !== null && view.pathStart !== place) {
    change({ path: pathBetween(view.pathStart, place), pathStart: null, selected: null, group: null });
    frame(view.path);
  } else {
    change({ selected: place, pathStart: null, path: [] });
    if (travel) frame([place]);
  }
}

function startPath(place) {
  change({ pathStart: place });
  byId("search").focus();
}

renderer.on("clickNode", ({ node }) => choose(Number(node), false));
renderer.on("clickStage", () => view.pathStart === null && clear());
renderer.on("enterNode", () => (layers.mouse.style.cursor = "pointer"));
renderer.on("leaveNode", () => (layers.mouse.style.cursor = ""));
byId("search").oninput = showFound;
byId("search").onkeydown = (event) => event.key === "Enter" && !event.isComposing && byId("found").querySelector("button")?.click();
byId("zoom-in").onclick = () => camera.animatedZoom({ factor: 2 });
byId("zoom-out").onclick = () => camera.animatedUnzoom({ factor: 2 });
byId("whole").onclick = () => frame(places);
byId("save").onclick = savePicture;
document.onkeydown = (event) => event.key === "Escape" && clear();

change({ selected: atlas.centre });
frame(places, 0);
