"""The app's HTML as a tree, read the way a screen reader would read it."""

from functools import cached_property, lru_cache
from html.parser import HTMLParser

VOID = {"img", "input", "br", "hr"}
CONTROLS = {"button", "a", "input", "select", "textarea"}
INLINE = {"b", "span", "small", "kbd"}


class Element:
    def __init__(self, tag, attrs, parent):
        self.tag, self.attrs, self.parent = tag, attrs, parent
        self.children = []

    def __getitem__(self, attribute):
        return self.attrs.get(attribute)

    def __iter__(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child

    def all(self, selector):
        """By "tag", ".class" or "#id"."""
        if selector[0] == ".":
            return [each for each in self if selector[1:] in (each["class"] or "").split()]
        if selector[0] == "#":
            return [each for each in self if each["id"] == selector[1:]]
        return [each for each in self if each.tag == selector]

    @cached_property
    def controls(self):
        return [each for each in self if each.tag in CONTROLS]

    @cached_property
    def text(self):
        return " ".join(self._words().split())

    @property
    def name(self):
        labelled = self.parent if self.parent and self.parent.tag == "label" else self
        return self["aria-label"] or labelled.text

    def _words(self):
        if self["aria-hidden"] == "true":
            return ""
        if self.tag == "img":
            return f" {self['alt']} " if self["alt"] else ""
        words = "".join(each if isinstance(each, str) else each._words() for each in self.children)
        return words if self.tag in INLINE else f" {words} "


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = self.root = Element("body", {}, None)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, {name: value or "" for name, value in attrs}, self.open)
        self.open.children.append(element)
        if tag not in VOID:
            self.open = element

    def handle_endtag(self, tag):
        assert tag == self.open.tag
        self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


@lru_cache(maxsize=8)
def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.root
