// The loading and failure screens, whose markup is in index.html.
const STEPS = 40; // Each costs a frame, on a device that is busy starting.
const part = (name) => document.getElementById(`boot-${name}`);

export function showProgress(fraction, stage) {
  const steps = Math.floor(fraction * STEPS) / STEPS;
  if (steps < part("progress").value) return;
  if (steps > part("progress").value) part("progress").value = steps;
  if (part("stage").textContent !== stage) part("stage").textContent = stage;
}

export function hideLoading() {
  delete document.documentElement.dataset.boot;
}

/** The first failure is the cause, so later ones do not replace it. */
export function showFailure(message, details, action, onAction) {
  const dialog = part("failure");
  if (dialog.open) return;
  part("message").textContent = message;
  part("details").textContent = `${details}\n\nHex Realms ${SITE.version}\n${navigator.userAgent}`;
  part("retry").textContent = action;
  part("retry").onclick = onAction;
  part("copy").onclick = copyDetails;
  // Nothing works behind this screen, so neither Escape nor a shortcut may reach past it.
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.onclose = () => dialog.open || dialog.showModal();
  dialog.showModal();
}

/** Takes this message down, if it is the one showing: the trouble has passed. */
export function withdrawFailure(message) {
  const dialog = part("failure");
  if (!dialog.open || part("message").textContent !== message) return;
  dialog.onclose = null;
  dialog.close();
}

async function copyDetails() {
  try {
    await navigator.clipboard.writeText(part("details").textContent);
    part("copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(part("details"));
    part("copy").textContent = "Selected: now copy it";
  }
}
