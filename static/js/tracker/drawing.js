// The small pieces that the tracker is drawn from. Names only ever become text nodes.
Tracker.drawing = (() => {
  const { icons } = document.getElementById("tracker").dataset;
  const SVG = "http://www.w3.org/2000/svg";

  function el(selector, attributes = {}, ...children) {
    const [tag, ...classes] = selector.split(".");
    const element = ["svg", "use"].includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
    if (classes.length) element.classList.add(...classes);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
    }
    element.append(...children.flat(Infinity).filter(Boolean));
    return element;
  }

  const icon = (name) => el("svg.icon", { "aria-hidden": "true" }, el("use", { href: `${icons}#${name}` }));
  const arms = (side) => el(`span.arms.colour-${side.colour}`, {}, icon(side.emblem));
  const warning = (text) => el("span.d-block.text-warning", {}, icon("warning"), ` ${text}`);
  const figure = (number) => String(number).replace(/^0\.5$|\.5$/, "½");

  // `action` is the name of one of tapping.js's, and what to call it with.
  const doing = ([name, ...values]) => ({ "data-do": name, "data-with": JSON.stringify(values) });
  const button = (classes, action, attributes, ...children) => el(`button.${classes}`, { type: "button", ...doing(action), ...attributes }, children);

  return { el, icon, arms, warning, figure, doing, button };
})();
