// The address is the only state: "#ID" shows a card or an item, and "#FACET=VALUE&q=WORDS&page=N" filters the list.
"use strict";
const pageSize = 100;
const mostOptions = 1000;

/** Makes an element. A child that is a string becomes text, and never markup. */
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function addCopyButtons(within) {
  for (const command of within.querySelectorAll("dd.command")) {
    const code = command.firstChild;
    const button = element("button", { type: "button", ariaLive: "polite" }, "Copy");
    button.onclick = async () => {
      getSelection().selectAllChildren(code);
      try {
        await navigator.clipboard.writeText(code.textContent);
        button.textContent = "Copied";
      } catch {
        button.textContent = "Selected"; // a page that is served without TLS has no clipboard
      }
    };
    button.onblur = () => (button.textContent = "Copy");
    command.append(button);
  }
}

// drawFact and drawDiff match the templates "facts" and "card".
function drawFact([label, text, kind, ...links]) {
  const value = element("dd", { className: kind }, kind ? element("code", {}, text) : text);
  for (let i = 0; i < links.length; i += 2) value.append(" ", element("a", { href: links[i + 1] }, links[i]));
  return [element("dt", {}, label), value];
}

function drawDiff(lines) {
  const side = (same, parts, className) =>
    parts ? element("td", { className }, parts[0], element("mark", {}, parts[1]), parts[2]) : element("td", {}, same);
  const rows = lines.map(({ same = "", want, got }) => element("tr", {}, side(same, want, "good"), side(same, got, "bad")));
  return element("table", { className: "diff" }, element("tr", {}, element("th", {}, "want"), element("th", {}, "got")), ...rows);
}

function drawItem({ id, marks, name, note, facts, diff }, open) {
  const tags = marks.flatMap(([text, tone]) => [element("b", { className: tone }, text), " "]);
  const summary = element("summary", {}, ...tags, element("code", {}, name), " ", element("small", {}, note));
  const item = element("details", { id, open }, summary);
  item.ontoggle = () => {
    if (!item.open || item.children.length > 1) return;
    const link = ["link", "", "", `#${id}`, `#${encodeURIComponent(id).replaceAll("%2F", "/")}`];
    item.append(element("dl", {}, ...[link, ...facts].flatMap(drawFact)), diff ? drawDiff(diff) : "");
    addCopyButtons(item);
  };
  item.ontoggle();
  return item;
}

function reveal(target) {
  for (let part = target; part; part = part.parentElement.closest("details")) part.open = true;
  (target.querySelector(":scope > summary") ?? target).focus({ preventScroll: true });
  target.scrollIntoView();
}

function startList(section, data) {
  const [{ noun, inFacts, facets }, ...packed] = data.textContent.trim().split("\n").map((line) => JSON.parse(line));
  data.remove();
  const items = packed.map(([id, marks, name, note, keys, facts, diff], i) => ({
    id: id || `${noun}-${i + 1}`, marks, name, note, keys, facts, diff,
  }));
  const [form, output, list, nav] = ["form", "output", ".items", "nav"].map((part) => section.querySelector(part));
  const controls = [...form.querySelectorAll("input, select")];
  const values = facets.map((_, f) => new Set(items.map((item) => item.keys[f]).filter(Boolean)));
  facets.forEach(({ name }, f) => {
    const options = [...values[f]].slice(0, mostOptions).sort(new Intl.Collator("en", { numeric: true }).compare);
    form.elements[name].append(...options.map((value) => new Option(value, value)));
  });

  const textOf = (item) =>
    (item.text ??= [item.name, item.note, ...item.keys, ...(inFacts ? item.facts.map((fact) => fact[1]) : [])].join(" ").toLowerCase());

  function testOfWord(word) {
    const f = facets.findIndex(({ exact }, f) => exact && values[f].has(word));
    if (f >= 0) return (item) => item.keys[f] === word;
    if (!/^[a-z]+$/.test(word)) return (item) => textOf(item).includes(word);
    const start = new RegExp(`(?<![a-z])${word}`); // so that "core" does not find "score"
    return (item) => start.test(textOf(item));
  }

  /** Draws the list as the address has it, and returns the element that the address leads to. */
  function draw() {
    const address = new URLSearchParams(location.hash.slice(1));
    const id = location.hash.includes("=") ? undefined : [...address.keys()][0];
    for (const control of controls) {
      const value = address.get(control.name) ?? "";
      if (control.value !== value) control.value = value;
      if (control.value !== value) control.add(new Option(value, value, false, true));
    }
    const tests = (address.get("q")?.toLowerCase().match(/\S+/g) ?? []).map(testOfWord);
    facets.forEach(({ name }, f) => {
      const value = address.get(name);
      if (value) tests.push((item) => item.keys[f] === value);
    });
    const found = items.filter((item) => tests.every((test) => test(item)));

    const place = id ? found.findIndex((item) => item.id === id) : -1;
    const pages = Math.max(1, Math.ceil(found.length / pageSize));
    const asked = place < 0 ? Number.parseInt(address.get("page")) || 1 : Math.floor(place / pageSize) + 1;
    const page = Math.min(Math.max(asked, 1), pages);
    const first = (page - 1) * pageSize;
    list.replaceChildren(...found.slice(first, first + pageSize).map((item, i) => drawItem(item, first + i === Math.max(place, 0))));
    output.value = `${found.length} of ${items.length} ${noun}${items.length === 1 ? "" : "s"}${pages > 1 ? `, page ${page} of ${pages}` : ""}`;

    if (id) address.delete(id);
    const turn = (text, to) => {
      address.set("page", to);
      return to >= 1 && to <= pages ? element("a", { href: `#${address}` }, text) : "";
    };
    nav.replaceChildren(turn("Previous page", page - 1), turn("Next page", page + 1));
    return place >= 0 ? list.children[place - first] : id ? document.getElementById(id) : location.hash && section;
  }

  function follow() {
    const target = draw();
    if (target) reveal(target);
  }

  // Back undoes a choice, and a whole search at once.
  function filter(address, replace) {
    history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
    draw();
  }

  form.oninput = form.onchange = ({ target }) => {
    const address = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
    const before = new URLSearchParams(location.hash.slice(1));
    if (target.value !== (before.get(target.name) ?? "")) filter(address, target.name === "q" && before.has("q"));
  };
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = () => filter("");
  addEventListener("hashchange", follow);
  addEventListener("click", ({ target }) => target.href === location.href && follow()); // no hashchange comes of it
  follow();
}

addCopyButtons(document);
const data = document.querySelector("script#data");
if (data) startList(document.getElementById(":list"), data);
