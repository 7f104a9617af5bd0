// Keeps the price of a defence unit, or of its new gear, in step with what is ticked. The server charges by its own sum.
(() => {
  const words = new Intl.ListFormat("en-GB");

  function price(form) {
    const gear = [...form.querySelectorAll("[name=gear]:checked")];
    const each = gear.reduce((sum, box) => sum + Number(box.dataset.price), Number(form.dataset.each));
    const models = Number(form.dataset.models ?? form.querySelector("[name=models]:checked")?.value ?? 1);
    const short = models * each - Number(form.dataset.fund);
    const say = (part, text) => {
      const element = form.querySelector(`[data-${part}]`);
      if (element && element.textContent !== text) element.textContent = text;
    };
    say("gear", words.format(gear.map((box) => box.dataset.name.toLowerCase())) || "nothing more");
    say("sum", `${models} × ${each} gc a model`);
    say("total", `for ${models * each} gc`);
    say("short", short > 0 ? `The fund is ${short} gc short.` : "");
  }
  const priceAll = () => document.querySelectorAll("form[data-each]").forEach(price);

  document.addEventListener("change", ({ target }) => {
    const second = target.name === "gear" && !target.checked && target.closest(".pick").nextElementSibling;
    if (second && second.matches(".second")) second.querySelector("input").checked = false;
    priceAll();
  });
  document.addEventListener("htmx:afterSettle", priceAll);
  addEventListener("pageshow", priceAll);
})();
