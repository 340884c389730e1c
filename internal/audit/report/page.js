const filter = document.getElementById("filter");
const finding = document.getElementById("finding");
const records = [...document.querySelectorAll("main details")].map((row) => ({ row, text: row.textContent.toLowerCase() }));

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const { row, text } of records) {
    row.hidden = !words.every((word) => text.includes(word)) || (finding.value !== "" && row.className !== finding.value);
    shown += row.hidden ? 0 : 1;
  }
  document.getElementById("shown").value = `${shown} of ${records.length} records`;
}

filter.addEventListener("input", applyFilter);
finding.addEventListener("change", applyFilter);
applyFilter();
