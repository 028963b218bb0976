"""HTML from Python values. A string is always escaped, so a player's text stays text."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

Handler = Callable[..., Any]  # called on a press, or with a field's new value; may be async
ASSETS = "\x01"  # stands for the folder of the art until the page says where that is
_VOID = frozenset({"img", "input", "br", "hr"})


class Html:
    """Finished markup, with the handlers of the controls in it, by element id."""

    __slots__ = ("handlers", "text")

    def __init__(self, text: str, handlers: dict[str, Handler] | None = None) -> None:
        self.text = text
        self.handlers = handlers or {}

    def resolved(self, assets: str) -> str:
        return self.text.replace(ASSETS, assets)


Child: TypeAlias = "Html | str | int | Iterable[Child] | None"


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;").replace(ASSETS, "")
    )


def h(spec: str, *children: Child, on: Handler | None = None, cls: str = "", **attrs: Any) -> Html:
    """An element: `h("p.note", "Hello", aria_live="polite")`. None and False leave no trace.

    A control with a handler needs an `id`, which also keeps its focus from one render to the next.
    """
    tag, classes = _split(spec)
    parts = [f"<{tag}"]
    if classes or cls:
        parts.append(f' class="{escape(f"{classes} {cls}".strip())}"')
    for name, value in attrs.items():
        if value is not None:
            parts.append(_attribute(name, value))
    handlers: dict[str, Handler] = {}
    if on is not None:
        handlers[attrs["id"]] = on
        parts.append(" data-on")
    parts.append(">")
    _gather(children, parts, handlers)
    if tag not in _VOID:
        parts.append(f"</{tag}>")
    return Html("".join(parts), handlers)


def join(*children: Child) -> Html:
    """Several elements with no wrapper."""
    parts: list[str] = []
    handlers: dict[str, Handler] = {}
    _gather(children, parts, handlers)
    return Html("".join(parts), handlers)


@cache
def _split(spec: str) -> tuple[str, str]:
    tag, *classes = spec.split(".")
    return tag, " ".join(classes)


def _attribute(name: str, value: object) -> str:
    name = name.rstrip("_").replace("_", "-")
    if not isinstance(value, bool):
        return f' {name}="{escape(str(value))}"'
    if name.startswith("aria-"):
        return f' {name}="{str(value).lower()}"'
    return f" {name}" if value else ""


def _gather(children: Iterable[Child], parts: list[str], handlers: dict[str, Handler]) -> None:
    for child in children:
        if isinstance(child, Html):
            parts.append(child.text)
            if child.handlers:
                handlers.update(child.handlers)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _gather(child, parts, handlers)
