// Fetches the odds of a battle once the page is up, since simulating it takes a moment. Until then there is a link.
(() => {
  if (window.oddsWatched) return; // A morph can run the page's scripts again.
  window.oddsWatched = true;

  const answers = new Map(); // by address: the last that came, and the revision for which it was last asked
  const revision = () => document.getElementById("page").dataset.revision;

  async function ask(address, answer) {
    const asked = (answer.revision = revision());
    const reply = await fetch(address, { redirect: "error" }).catch(() => null);
    const html = reply?.ok && (await reply.text().catch(() => ""));
    if (answer.revision !== asked) return;
    answer.html = html;
    for (const box of document.querySelectorAll("[data-odds]")) {
      if (box.dataset.odds !== address) continue;
      box.innerHTML = html || answer.link;
      box.toggleAttribute("data-answered", true);
    }
  }

  /** A morph puts the link back, so the last answer stands in until the new one comes. */
  function fill() {
    for (const box of document.querySelectorAll("[data-odds]")) {
      const address = box.dataset.odds;
      if (!answers.has(address)) answers.set(address, { link: box.innerHTML });
      const answer = answers.get(address);
      if (answer.html && !box.hasAttribute("data-answered")) {
        box.innerHTML = answer.html;
        box.toggleAttribute("data-answered", true);
      }
      if (answer.revision !== revision()) ask(address, answer);
    }
  }

  new MutationObserver(fill).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-revision"] });
  fill();
})();
