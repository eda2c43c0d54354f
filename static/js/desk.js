// The editor folds away on a phone, to put the answer first. A wide screen has room for both.
(() => {
  const wide = matchMedia("(min-width: 56rem)");
  const unfold = () => {
    const editor = document.querySelector(".editor");
    if (editor && wide.matches) editor.open = true;
  };
  unfold();
  wide.addEventListener("change", unfold);
  document.addEventListener("htmx:afterSwap", unfold);
})();
