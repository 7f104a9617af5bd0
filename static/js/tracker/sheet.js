// A data sheet sends what the tracker still holds on this device. The page's own refresh then fills it in.
(() => {
  const { store } = Tracker;
  if (!store.read().unsent.length) return;
  const notice = document.getElementById("blank-notice").content.firstElementChild.cloneNode(true);
  async function send() {
    await store.sync();
    if (!store.trouble) return notice.remove();
    notice.querySelector("span").textContent = `This phone has tracker entries that are not on this sheet yet. ${store.trouble}`;
    document.getElementById("notices").append(notice);
  }
  addEventListener("online", send);
  send();
})();
