"""The app's icons, in the sizes that the manifest and iOS ask for."""

from pathlib import Path

from game.tools.paths import ASSETS
from game.tools.site.cache import Files, cached, digest, read_folder
from game.tools.site.toolchain import run_node, toolchain_key

TABLE_COLOUR = "#16323a"


def app_icons() -> Files:
    plain = (ASSETS / "app-icon.svg").read_text(encoding="utf-8")
    maskable = (ASSETS / "app-icon-maskable.svg").read_text(encoding="utf-8")
    icons = [
        ("any-192.png", plain, 192, None),
        ("any-512.png", plain, 512, None),
        ("maskable-512.png", maskable, 512, TABLE_COLOUR),
        ("apple-180.png", maskable, 180, TABLE_COLOUR),  # iOS paints transparent pixels black.
    ]

    def draw(folder: Path) -> None:
        job = [
            {"out": str(folder / name), "svg": svg, "size": size, "background": background}
            for name, svg, size, background in icons
        ]
        run_node("rasterise.mjs", job, doing="draw the app's icons")

    drawn = cached("icons", digest(toolchain_key(), repr(icons)), draw)
    return {"icon.svg": plain.encode(), **read_folder(drawn)}
