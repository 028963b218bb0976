"""Sending a game elsewhere: as a link to its start, a link to its replay, or a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.match import AnyMatch
from game.saves.errors import LinkTooLong
from game.saves.files import write_game
from game.ui import tables
from game.ui.markup import Child, h
from game.ui.play.launch import layout_of, start_address
from game.ui.screen import Dialog, Notice
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App


def export(app: App, match: AnyMatch) -> None:
    name = f"hex-realms-{match.game.name}-{match.seed}.json"
    app.host.download(name, write_game(match.record()))


async def share_text(app: App, text: str) -> None:
    outcome = await app.host.share(text)
    if outcome == "copied":
        app.notify("Copied. Paste it wherever you like.")
    elif outcome == "failed":
        field = h("textarea", text, readonly=True, rows=5, aria_label="Text to copy")
        help_ = h("p", "This browser would not share or copy it. Select it and copy it yourself.")
        app.show_dialog(Dialog("Copy this", lambda: (help_, field)))


def share_dialog(app: App, match: AnyMatch) -> Dialog:
    from game.saves.links import replay_link

    async def share_start() -> None:
        layout = layout_of(match)
        if layout is not None and tables.players_of(match.seats)[0] == tables.PERSON:
            address = start_address(match, layout)
        else:  # only a record can spell out this start
            address = replay_link(match.record(0))
        await share_text(app, app.host.link_to(address))

    async def share_replay() -> None:
        try:
            await share_text(app, app.host.link_to(replay_link(match.record())))
        except LinkTooLong as error:
            app.notify(Notice(str(error), "Save file", lambda: export(app, match)))

    def body() -> Child:
        return h(
            "div.menu",
            button("share-start", "Link to this start", share_start, "link"),
            h("p.note", "The same map, rivals and dice, from the first move."),
            button("share-replay", "Link to the replay", share_replay, "share"),
            h("p.note", "Every move so far, with the players’ names. No server is involved."),
            button("share-file", "Save as a file", lambda: export(app, match), "download"),
            h("p.note", "Import it under Settings on any device."),
        )

    return Dialog("Share", body)
