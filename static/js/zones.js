// Offers the time zone that this device is set to. Without it, the zone is chosen from a list.
(() => {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  function offer() {
    for (const list of document.querySelectorAll("select[data-own-zone]:not([data-edited])")) {
      if ([...list.options].some(({ value }) => value === zone)) list.value = zone;
    }
    for (const form of document.querySelectorAll("form[data-offers-zone]")) {
      // Only worth a tap if this device would show that moment at another time.
      const { offersZone: moment, offset } = form.dataset;
      if (!zone || -new Date(moment).getTimezoneOffset() === Number(offset)) continue;
      form.elements.zone.value = zone;
      form.querySelector("button").textContent = `Show times in ${zone.split("/").pop().replaceAll("_", " ")} time`;
      form.hidden = false;
    }
  }
  offer();
  document.addEventListener("htmx:afterSettle", offer);
})();
