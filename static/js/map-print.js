// Turns the map's picture into a PNG file.
document.addEventListener("click", async ({ target }) => {
  const SHARPNESS = 3; // 4,200 by 3,000: a phone's canvas holds little more
  const button = target.closest("[data-png]");
  if (!button || button.disabled) return;
  const [poster, trouble] = ["poster", "png-trouble"].map((id) => document.getElementById(id));
  button.disabled = trouble.hidden = true;
  try {
    await poster.decode();
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = ["width", "height"].map((side) => poster.getAttribute(side) * SHARPNESS);
    canvas.getContext("2d").drawImage(poster, 0, 0, canvas.width, canvas.height);
    const href = URL.createObjectURL(await new Promise((made) => canvas.toBlob(made)));
    Object.assign(document.createElement("a"), { href, download: button.dataset.png }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch {
    trouble.hidden = false;
  } finally {
    button.disabled = false;
  }
});
