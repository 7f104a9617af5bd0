// Keeps the price of a defence unit, or of its new gear, in step with what is ticked. The server charges by its own sum.
(() => {
  const MELEE_WEAPONS = 2;
  const words = new Intl.ListFormat("en-GB");

  function price(form) {
    const gear = [...form.querySelectorAll("[name=gear]:checked")];
    const each = gear.reduce((sum, box) => sum + Number(box.dataset.price), Number(form.dataset.each));
    const models = Number(form.dataset.models ?? form.querySelector("[name=models]:checked")?.value ?? 1);
    const short = models * each - Number(form.dataset.fund);
    const { coin } = document.body.dataset;
    const say = (part, text) => {
      const element = form.querySelector(`[data-${part}]`);
      if (element && element.textContent !== text) element.textContent = text;
    };
    say("gear", words.format(gear.map((box) => box.dataset.name)) || "none");
    say("sum", each ? `${models} × ${each} ${coin} a model` : "Prices are for each model.");
    say("total", each ? `for ${models * each} ${coin}` : "");
    say("short", short > 0 ? `The fund is ${short} ${coin} short.` : "");

    const full = gear.reduce((sum, box) => sum + Number(box.dataset.hands ?? 0), Number(form.dataset.handsFull ?? 0));
    for (const box of form.querySelectorAll("[data-hands]")) {
      box.disabled = !box.checked && full + Number(box.dataset.hands) > MELEE_WEAPONS;
    }
  }
  const priceAll = () => document.querySelectorAll("form[data-each]").forEach(price);

  document.addEventListener("change", ({ target }) => {
    const second = target.name === "gear" && !target.checked && target.closest(".pick").nextElementSibling;
    if (second && second.matches(".second")) second.querySelector("input").checked = false;
    priceAll();
  });
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    // Once bought, the long list folds away and leaves what was bought in view.
    const form = detail.requestConfig?.elt;
    const list = form?.matches("[data-each]") && (form.querySelector("details[open]") ?? form.closest("details"));
    if (list && detail.xhr.status === 200) {
      list.open = false;
      list.querySelector("summary").focus();
      list.closest(".panel").scrollIntoView({ block: "nearest" });
    }
    priceAll();
  });
  addEventListener("pageshow", priceAll);
})();
