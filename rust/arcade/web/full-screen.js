// Gives the page the whole display while the script wants it.

let wantsFullScreen = false;

/** @param {boolean} isWanted */
function followFullScreen(isWanted) {
  if (isWanted === wantsFullScreen) return;
  // A browser agrees only just after the player has pressed something, so the request waits for that.
  if (isWanted && navigator.userActivation?.isActive === false) return;
  wantsFullScreen = isWanted;
  if (isWanted) document.documentElement.requestFullscreen?.().catch(tellWindowed);
  else if (document.fullscreenElement) document.exitFullscreen();
}

function tellWindowed() {
  if (wantsFullScreen && !document.fullscreenElement) happenings.push({ type: "windowed" });
}

document.addEventListener("fullscreenchange", tellWindowed);
