// Keeps a page in step with its campaign, without ever losing what somebody is typing.
(() => {
  const POLL_MS = 3000;
  const page = () => document.getElementById("page");
  let refreshing = false;

  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element, change) =>
    change !== "remove" || (name === "open" ? element.hasAttribute("data-closes") : name !== "tabindex" || !element.matches(":focus"));

  // A field that holds something unsent is left alone, even by the answer to another form.
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (old) => !old.hasAttribute?.("data-edited");
  const mark = (fields, edited) => [...fields].forEach((field) => field.toggleAttribute("data-edited", edited));
  const fieldsOf = (form) => form.querySelectorAll("input:not([type=hidden]), select, textarea");
  document.addEventListener("input", ({ target }) => {
    if (target.form) mark([...fieldsOf(target.form)].filter(({ name }) => name === target.name), true);
  });

  const busy = () =>
    page().querySelector("[data-edited], .htmx-request") ||
    (page().hasAttribute("data-refused") && fieldsOf(page()).length) ||
    document.activeElement?.matches("select, textarea, input:is([type=text], [type=number]):not([readonly])");

  async function refresh() {
    const { poll, revision } = page().dataset;
    if (!poll || document.hidden || refreshing || busy()) return;
    refreshing = true;
    try {
      const reply = await fetch(`${poll}?seen=${revision}`, { redirect: "manual" });
      if ([403, 404].includes(reply.status)) location.reload(); // the page says why
      if (reply.status === 200 && !busy()) await htmx.ajax("GET", location.pathname + location.search, { source: "#poller" });
    } catch {
      // Out of reach for now; the next poll tries again.
    } finally {
      refreshing = false;
    }
  }
  setInterval(refresh, POLL_MS);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", ({ persisted }) => {
    // The Back button may bring a page from the browser's cache, with old figures and spent forms.
    if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") refresh();
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.requestConfig.elt.id !== "poller") return;
    const seen = Number(detail.xhr.responseText.match(/data-revision="(\d+)"/)?.[1]);
    // Typing may have begun, or a submit may have brought a newer page, while this one was on its way.
    if (busy() || !(seen >= Number(page().dataset.revision))) detail.shouldSwap = false;
    else if (new URL(detail.xhr.responseURL).pathname !== location.pathname) location.replace(detail.xhr.responseURL);
  });

  // If a reply takes away what had the focus, it goes to the next thing asked, or else to what is left around it.
  let around = [];
  let wasAsked = false;
  document.addEventListener("htmx:beforeSwap", () => {
    around = [];
    for (let each = document.activeElement; page().contains(each); each = each.parentElement) around.push(each);
    wasAsked = around[0]?.closest(".call");
  });
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    const [held] = around;
    if (!held || !document.activeElement.matches("body, :disabled")) return;
    if (held.isConnected) held.focus({ preventScroll: true });
    if (held.matches(":focus:not(:disabled)")) return;
    const next = (wasAsked && page().querySelector(".call")) || around.slice(1).find((each) => each.isConnected && each.offsetHeight);
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
    if (wasAsked && detail.requestConfig.verb === "post" && next.getBoundingClientRect().top < 0) next.scrollIntoView();
    else if (next.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" }); // a keyboard must see where it is
  });

  // Notices move out of the page, so that a refresh does not take one away before it is read.
  function show(notice) {
    document.getElementById("notices").append(notice);
    if (!notice.matches(".alert-danger")) setTimeout(() => notice.matches(":focus-within") || notice.remove(), 6000);
  }
  function collectNotices() {
    page().querySelectorAll(".notices > .alert").forEach(show);
  }
  function complain({ requestConfig }, text) {
    if (requestConfig.verb !== "post") return;
    mark(fieldsOf(requestConfig.elt), true);
    const notice = document.getElementById("blank-notice").content.firstElementChild.cloneNode(true);
    notice.querySelector("span").textContent = text;
    show(notice);
  }
  collectNotices();

  // Signing in again, in another tab, replaces the token that this page was drawn with.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    if (token && detail.verb === "post") detail.formData.set("csrfmiddlewaretoken", token);
  });
  // htmx would queue a second tap, and send it with the fresh one-time key that the first one's answer brings.
  // A first tap that comes while the form is saving itself is kept, and made once that is done.
  let saving = false;
  let kept = null;
  document.addEventListener(
    "submit",
    (event) => {
      const { target, submitter } = event;
      if (!target.matches(".htmx-request")) saving = !submitter;
      else if (submitter) {
        if (saving) kept = { form: target.id, words: submitter.textContent };
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!kept || detail.requestConfig.verb !== "post") return;
    const { form, words } = kept;
    kept = null;
    if (detail.xhr.status !== 200) return;
    const buttons = () => [...(document.getElementById(form)?.querySelectorAll("button") ?? [])];
    setTimeout(() => buttons().find(({ textContent }) => textContent === words)?.click());
  });
  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    if (detail.requestConfig.verb !== "post") return;
    document.getElementById("notices").replaceChildren();
    mark(fieldsOf(detail.requestConfig.elt), false);
  });
  // A page puts a refusal at its top, in case the form has gone. If it has not, the refusal belongs beside it.
  function showFault(form) {
    const inFlow = form?.offsetHeight && fieldsOf(form).length && getComputedStyle(form.parentElement).display === "block";
    if (inFlow) form.before(...page().querySelectorAll("main > .alert-danger[role=alert]"));
    (page().querySelector(".is-invalid") ?? page().querySelector(".alert-danger"))?.scrollIntoView({ block: "center" });
  }
  if (page().hasAttribute("data-refused")) showFault();
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    collectNotices();
    if (detail.xhr?.status === 422) showFault(detail.requestConfig.elt);
  });
  document.addEventListener("htmx:sendError", ({ detail }) => {
    complain(detail, "Cometfall could not be reached. What you typed is still here: try again.");
  });
  document.addEventListener("htmx:responseError", ({ detail }) => {
    if (detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return complain(detail, detail.xhr.responseText);
    const causes = {
      403: "The server could not tell that this came from you. Check that cookies are allowed, and try again.",
      404: "That is no longer there. Reload the page.",
    };
    complain(detail, causes[detail.xhr.status] ?? "Something went wrong on the server. What you typed is still here: try again.");
  });

  // The tracker's offline copies are for one person, and go as soon as a page is drawn for anybody else.
  window.caches?.keys().then((names) => {
    for (const name of names) if (!name.startsWith(`tracker/${document.body.dataset.user}/`)) caches.delete(name);
  });

  // A file that is too large is refused here, before a phone spends minutes sending it.
  document.addEventListener("change", ({ target }) => {
    const most = target.dataset.mostMegabytes;
    if (!most) return;
    const tooLarge = target.files[0]?.size > most * 2 ** 20;
    target.setCustomValidity(tooLarge ? `That file is larger than ${most} MB. Choose a smaller one.` : "");
    if (tooLarge) target.reportValidity();
  });
  document.addEventListener("change", ({ target }) => {
    if (target.matches("[data-submits]")) target.form.requestSubmit();
  });
  document.addEventListener("click", ({ target }) => {
    target.closest("[data-dismiss]")?.closest(".alert").remove();
    if (target.closest("[data-print]")) print();
    const copier = target.closest("[data-copy]");
    if (copier) {
      // The clipboard API is missing on plain http, which is how a club's network serves the site.
      document.getElementById(copier.dataset.copy).select();
      if (document.execCommand("copy")) copier.textContent = "Copied";
    }
  });
})();
