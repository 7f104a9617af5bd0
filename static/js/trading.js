// Sifts the price chart as its reader types. Without this, the form does the same on the server.
(() => {
  function sift() {
    const field = document.getElementById("sift");
    if (!field) return;
    const wanted = field.value.toLowerCase().split(/\s+/);
    for (const row of document.querySelectorAll("[data-words]")) {
      row.hidden = !wanted.every((word) => row.dataset.words.includes(word));
    }
    for (const shelf of document.querySelectorAll("[data-shelf]")) {
      shelf.hidden = !shelf.querySelector("[data-words]:not([hidden])");
    }
    document.getElementById("no-wares").hidden = Boolean(document.querySelector("[data-shelf]:not([hidden])"));
  }
  document.addEventListener("input", ({ target }) => target.id === "sift" && sift());
  document.addEventListener("htmx:afterSettle", sift);
  addEventListener("pageshow", sift);
})();
