// The club's screen: fill it, and keep it from going to sleep.
(() => {
  // Browsers offer the lock only over HTTPS, and drop it whenever the page is hidden.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();

  document.documentElement.classList.toggle("no-full-screen", !document.fullscreenEnabled);
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-full-screen]")) document.documentElement.requestFullscreen().catch(() => {});
  });
})();
