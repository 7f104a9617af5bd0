// A form with data-keeps="<key>" outlives a reload, or a phone that drops the tab, until it has been sent.
(() => {
  const PREFIX = "draft/";
  const KEPT_MS = 14 * 24 * 60 * 60 * 1000;
  const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];
  const ticks = (field) => field.type === "checkbox" || field.type === "radio";

  function save(form) {
    const held = fieldsOf(form).filter((field) => !ticks(field) || field.checked);
    const values = held.map(({ name, value }) => [name, value]);
    localStorage.setItem(PREFIX + form.dataset.keeps, JSON.stringify({ at: Date.now(), values }));
  }

  function restore(form) {
    const { values } = JSON.parse(localStorage.getItem(PREFIX + form.dataset.keeps)) ?? {};
    if (!Array.isArray(values)) return;
    const kept = new URLSearchParams(values);
    for (const field of fieldsOf(form)) {
      if (ticks(field)) field.checked = kept.getAll(field.name).includes(field.value);
      else if (kept.has(field.name)) field.value = kept.get(field.name);
      field.toggleAttribute("data-edited", true);
      if (field.checked && !field.defaultChecked) field.closest("details")?.setAttribute("open", "");
    }
    form.closest("details")?.setAttribute("open", "");
    addEventListener("load", () => form.dispatchEvent(new Event("restored"))); // by when htmx is listening
  }

  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    if (Date.now() - JSON.parse(localStorage.getItem(key)).at > KEPT_MS) localStorage.removeItem(key);
  }
  document.querySelectorAll("form[data-keeps]").forEach(restore);
  document.addEventListener("input", ({ target }) => target.form?.dataset.keeps && save(target.form));
  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    const { keeps } = detail.requestConfig.elt.dataset;
    if (keeps && detail.xhr.status < 400) localStorage.removeItem(PREFIX + keeps);
  });
})();
