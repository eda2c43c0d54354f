// The offline page stands at the address that was asked for, so reloading tries that again.
document.querySelector("button").addEventListener("click", () => location.reload());
addEventListener("online", () => location.reload());
