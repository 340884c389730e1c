const filter = document.getElementById("filter");
const state = document.getElementById("state");
const cells = new Map([...document.querySelectorAll("[data-for]")].map((cell) => [cell.dataset.for, cell]));
const results = [...document.querySelectorAll("article")].map((article) => ({
  article,
  text: `${article.dataset.clause} ${article.querySelector(".summary").textContent}`.toLowerCase(),
}));

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const { article, text } of results) {
    const matches = words.every((word) => text.includes(word)) && (!state.value || article.className === state.value);
    article.hidden = cells.get(article.id).hidden = !matches;
    shown += matches ? 1 : 0;
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(":is(article, .cell):not([hidden])");
  }
  document.getElementById("shown").value = `${shown} of ${results.length} vectors`;
}

function openTarget() {
  document.querySelector("article:target details")?.setAttribute("open", "");
}

filter.addEventListener("input", applyFilter);
state.addEventListener("change", applyFilter);
addEventListener("hashchange", openTarget);
addEventListener("load", openTarget);
document.querySelector("article.failed details")?.setAttribute("open", "");
applyFilter();
