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

  // A mistake is told at the top of the editor, which the keypad or the options may have pushed
  // out of view. One that is already known stays put, so that tapping on does not move the keys.
  let told = "";
  function showNewMistake({ detail }) {
    const mistakes = document.querySelector("#mistakes");
    const text = mistakes?.textContent.trim() ?? "";
    const wasSubmitted = detail?.requestConfig?.boosted;
    if (text && (text !== told || wasSubmitted)) mistakes.scrollIntoView({ block: "nearest" });
    told = text;
  }
  showNewMistake({});
  document.addEventListener("htmx:afterSettle", showNewMistake);
})();
