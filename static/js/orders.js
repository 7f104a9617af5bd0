// Joins the map to the forms beside it: a tap on a lit territory fills in a list of destinations.
(() => {
  let aimedAt = null; // the id of the list that the next tap fills, if not the force's first

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-aims]");
    if (!button) return;
    aimedAt = button.dataset.aims;
    const { force } = document.getElementById(aimedAt).dataset;
    document.dispatchEvent(new CustomEvent("cometfall:select-force", { detail: { force } }));
    document.getElementById("war-map").scrollIntoView({ block: "nearest" });
  });
  // Picking up a warband on the map always gives its order, never its fallback.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target.closest("#war-map [data-force]")) aimedAt = null;
  });

  document.addEventListener("cometfall:destination", ({ detail }) => {
    const lists = [...document.querySelectorAll("select[data-force]")].filter((list) => list.dataset.force === detail.force);
    const list = lists.find(({ id }) => id === aimedAt) ?? lists[0];
    aimedAt = null;
    if (!list?.querySelector(`option[value="${detail.territory}"]`)) return;
    list.value = detail.territory;
    // The page is about to scroll to the form, and the keyboard must not be left behind on the map.
    if (document.activeElement.matches(":focus-visible")) list.form.querySelector(`[data-aims="${list.id}"]`)?.focus();
    for (const name of ["input", "change"]) list.dispatchEvent(new Event(name, { bubbles: true }));
    // Once the order is saved the form is longer, and its button must still be in view.
    const reveal = () => document.getElementById(formId)?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    const formId = list.form.id;
    if (list.matches("[data-submits]")) document.addEventListener("htmx:afterSettle", reveal, { once: true });
    else reveal();
  });
})();
