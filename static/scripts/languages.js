// The language switcher, which follows the address as the result changes.

const editions = all(".languages [data-root]");
const ownRoot = one(".languages [aria-current]")?.dataset.root; // a framed table has no switcher

// English has the shortest root, which begins all the others.
function inEdition(path, root = ownRoot) {
  const from = editions.findLast(({ dataset }) => path.startsWith(`${dataset.root}/`));
  return from ? root + path.slice(from.dataset.root.length) : path;
}

one(".languages")?.addEventListener("click", () => {
  for (const link of all(".languages a")) link.href = inEdition(here(), link.dataset.root) + location.hash;
});
