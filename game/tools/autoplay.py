"""Plays a game to its end through the screen, in any browser, by the buttons' fixed names."""

from playwright.sync_api import Page

PLAY_TO_THE_END = """async (seconds) => {
    const nameOf = (element) => {
        const label = document.getElementById(element.getAttribute("aria-labelledby"));
        return (element.getAttribute("aria-label") ?? (label ?? element).textContent).trim();
    };
    const usable = (button) =>
        button.offsetWidth && !button.disabled && button.getAttribute("aria-disabled") !== "true";
    const deadline = Date.now() + seconds * 1000;
    while (Date.now() < deadline) {
        const dialog = document.querySelector("dialog[open]");
        if (dialog?.id === "boot-failure") return dialog.textContent;
        if (dialog && nameOf(dialog) === "Game over") return "Game over";
        const buttons = [...(dialog ?? document).querySelectorAll("button")].filter(usable);
        const named = (pattern) => buttons.find((button) => pattern.test(nameOf(button)));
        (named(/^(Bid|End |Fight)/) ?? named(/^(Skip|Jump)/))?.click();
        await new Promise((resolve) => setTimeout(resolve, 160));
    }
    return document.body.innerText;
}"""
"""A JavaScript function. It answers "Game over", or else with what the page was showing."""


def play_to_the_end(page: Page, *, seconds: float = 600) -> None:
    outcome = page.evaluate(PLAY_TO_THE_END, seconds)
    if outcome != "Game over":
        raise TimeoutError(f"The game did not end. The page says:\n{outcome}")
