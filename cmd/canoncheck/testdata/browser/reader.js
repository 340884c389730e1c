// Works the reports as a reader would, and posts a line for each thing that it checks.
// A report is in a frame, so that it runs as it was written, under its own content security policy.
const log = [];
let view, page;

function check(what, got, want = true) {
  const [a, b] = [JSON.stringify(got), JSON.stringify(want)];
  log.push(a === b ? `ok ${what}: ${a}` : `FAIL ${what}: got ${a}, want ${b}`);
}

const event = (target, name) => new Promise((resolve) => target.addEventListener(name, () => setTimeout(resolve), { once: true }));
const seen = (selector, within = page) => [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const named = (selector, text, within) => seen(selector, within).find((element) => element.textContent.startsWith(text));
const control = (label) => named("label", label).control;
const listed = () => seen(".items summary code").map((name) => name.textContent);
const found = () => Number.parseInt(page.querySelector("output").value);
const fact = (label, within) => named("dt", label, within).nextElementSibling;
const inView = (element) => element.getBoundingClientRect().top >= -1 && element.getBoundingClientRect().bottom <= view.innerHeight;

async function open(address) {
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: 1200, height: 800 });
  document.body.replaceChildren(frame);
  await event(frame, "load");
  [view, page] = [frame.contentWindow, frame.contentDocument];
}

function set(label, value) {
  control(label).value = value;
  control(label).dispatchEvent(new Event("input", { bubbles: true }));
}

async function follow(link) {
  link.click();
  await event(view, "hashchange");
}

async function back() {
  view.history.back();
  await event(view, "hashchange");
}

async function checkFilterInAddress(name, label, value) {
  set(label, value);
  const [filtered, address] = [listed(), view.location.href];
  set("Search", "nothing-has-this");
  await back();
  check(`${name}: Back undoes a search`, [control("Search").value, listed()], ["", filtered]);

  const frame = view.frameElement;
  view.location.href = "elsewhere.txt";
  await event(frame, "load");
  frame.contentWindow.history.back();
  await event(frame, "load");
  [view, page] = [frame.contentWindow, frame.contentDocument];
  check(`${name}: the filter survives leaving and Back`, [view.location.href, control(label).value, listed()], [address, value, filtered]);
}

async function checkOnAPhone(name) {
  const { style } = view.frameElement;
  style.width = "390px";
  page.querySelectorAll(".counts details, .card").forEach((part) => (part.open = true));
  for (const scheme of ["light", "dark"]) {
    style.colorScheme = scheme; // which the frame's page then prefers
    while (view.matchMedia("(prefers-color-scheme: dark)").matches !== (scheme === "dark")) await new Promise(requestAnimationFrame);
    const luminance = (colour) =>
      colour.match(/\d+/g).slice(0, 3).reduce((sum, c, i) => sum + ((c / 255 + 0.055) / 1.055) ** 2.4 * [0.2126, 0.7152, 0.0722][i], 0.05);
    const ground = luminance(view.getComputedStyle(page.body).backgroundColor);
    const faint = seen("h1, dt, dd, a, label, small, output, td, summary b").filter((element) => {
      const ratio = luminance(view.getComputedStyle(element).color) / ground;
      return Math.max(ratio, 1 / ratio) < 4.5;
    });
    check(`${name}: ${scheme}, with no faint text`, [ground < 0.5, faint.length], [scheme === "dark", 0]);
  }
  const offScreen = seen("body *").filter((element) => element.getBoundingClientRect().right > 390);
  check(`${name}: all within 390 px`, [view.innerWidth, page.documentElement.scrollWidth <= 390, offScreen.length], [390, true, 0]);
  check(`${name}: each control has a label in view`, seen("input, select").every((input) => input.labels[0].checkVisibility()));
  check(`${name}: loads nothing, and has no element of a stranger's`, [view.performance.getEntriesByType("resource").length, page.scripts.length, page.images.length], [0, 1, 0]);
}

async function run({ results, causes }) {
  await open("stock.html");
  check("run: causes come first", [page.querySelector("h2").textContent.split(",")[0], seen(".card b")[0].textContent], ["Causes", `1. ${causes[0].clause}`]);
  const elements = page.querySelectorAll("*").length;
  check(`run: under 15,000 elements (${elements})`, elements < 15000);
  const stops = seen("a, button, input, select, summary").indexOf(page.querySelector(".items summary"));
  check(`run: few tab stops before the first result (${stops})`, stops > 0 && stops < 80);
  await follow(page.querySelector("a"));
  check("run: the first stop skips to the list", page.activeElement.contains(control("Search")));

  const count = (test) => results.filter(test).length;
  set("Stage", "url");
  set("Result", "failed");
  check("run: by stage", found(), count((r) => r.clause.startsWith("url.") && r.status === "failed"));
  named("button", "Clear").click();
  set("Clause", "convert.item");
  check("run: by clause", found(), count((r) => r.clause === "convert.item"));
  set("Clause", "");
  set("In the core", "yes");
  check("run: by core", found(), count((r) => r.tags.includes("@core")));
  const firstPage = listed();
  await follow(named("a", "Next page"));
  check("run: the next page keeps the filter", [control("In the core").value, listed().some((id) => firstPage.includes(id))], ["yes", false]);
  set("In the core", "");
  set("Search", "core");
  check("run: core is not score", found(), count((r) => /\bcore/i.test([r.id, r.pins, ...r.tags].join(" "))));
  await follow(named("a", "all "));
  check("run: a cause leads to its failures", listed(), causes[0].vectors.slice(0, 100));

  const hidden = results.find((r) => r.id === causes.at(-1).vectors[0]);
  view.location.hash = hidden.id;
  await event(view, "hashchange");
  const item = page.getElementById(hidden.id);
  check("run: a link opens a failure that the filter hid", [item.open, item.contains(page.activeElement)], [true, true]);
  const [rule, link, rerun] = ["rule", "link", "rerun"].map((label) => fact(label, item));
  check("run: its rule, link and command are in view", [rule, link, rerun].every(inView) && rule.textContent.includes(hidden.failure.rule));
  check("run: its link", link.querySelector("a").hash, `#${hidden.id}`);
  let copied;
  view.navigator.clipboard.writeText = async (text) => (copied = text);
  rerun.querySelector("button").focus();
  page.activeElement.click();
  check("run: its command is copied from the keyboard", copied, hidden.failure.rerun);
  await back();
  check("run: Back brings the filter again", found(), causes[0].vectors.length);
  named("button", "Clear").click();
  await checkFilterInAddress("run", "Stage", "thin");
  await checkOnAPhone("run");

  await open("hostile.html#decode/bom-interior");
  check("run: a verifier's text stays text", page.querySelector("h1").textContent.includes("<script>alert"));
  await checkOnAPhone("run of a hostile verifier");
}

async function matrix({ results }) {
  await open("matrix.html");
  const stages = new Set(results.map((r) => r.clause.split(".")[0]));
  check("matrix: stages alone at first", seen("tbody summary").length + 3 === seen("tbody tr").length && seen("tbody summary").length === stages.size);
  named("summary", "decode").click();
  const row = named("tr", "decode.bom");
  const total = results.filter((r) => r.clause === "decode.bom").length;
  check("matrix: a cell names its counts", /^1 failed, \d+ passed$/.test(row.cells[2].textContent));
  await follow(row.querySelector("a"));
  check("matrix: a clause leads to its vectors", found(), total);
  set("[2]", "failed");
  check("matrix: those that one verifier fails", listed(), ["decode/bom-interior"]);
  await checkOnAPhone("matrix");
}

async function compare() {
  await open("compare.html");
  await follow(named("a", "all 5"));
  check("compare: a group lists its pages", listed(), [0, 1, 2, 3, 4].map((i) => `list-${i}.html`));
  await follow(fact("pages", page.getElementById("group-2")).querySelector("a"));
  const item = page.activeElement.parentElement;
  check("compare: a page names its group", item.querySelector("summary").textContent.includes("sold.html group 2. Escaping differs"));
  await follow(fact("group", item).querySelector("a"));
  check("compare: and leads to it", page.activeElement.parentElement.id, "group-2");
  await checkOnAPhone("compare");
}

async function audit() {
  await open("audit.html");
  const rows = [...seen("table")[1].tBodies].map(({ rows: [row] }) => [row.querySelector("a"), Number(row.cells[1].textContent)]);
  const hosts = rows.map(([link]) => link.textContent);
  check("audit: the hosts to tell apart", ["harbour.example", "old.harbour.example", "xn--bcher-kva.example"].every((host) => hosts.includes(host)));
  for (const [link, records] of rows) {
    await follow(link);
    const byLink = [control("Host").value, found()];
    set("Host", "");
    set("Search", link.textContent);
    check(`audit: the filter and the search agree with the table`, [...byLink, found()], [link.textContent, records, records]);
  }
  set("Search", "bücher");
  check("audit: a URL stays text", listed(), ["https://bücher.example/<img src=x>"]);
  named("button", "Clear").click();
  await checkFilterInAddress("audit", "Finding", "verified");
  view.location.hash = "record-1";
  await event(view, "hashchange");
  check("audit: a link opens a record that the filter hid", page.activeElement.textContent.startsWith("contradicted"));
  await checkOnAPhone("audit");
}

const stock = await (await fetch("stock.json")).json();
for (const report of [run, matrix, compare, audit]) {
  const late = new Promise((_, reject) => setTimeout(reject, 60_000, new Error("an event never came")));
  await Promise.race([report(stock), late]).catch((error) => log.push(`FAIL ${report.name}: ${error.stack}`));
}
await fetch("/", { method: "POST", body: `${log.join("\n")}\ndone\n` });
