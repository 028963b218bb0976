"""The artwork is complete, small, and safe under the site's content security policy."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from game.tools.site.art import NEUTRAL, SEATS, artwork

ASSETS = Path(__file__).parents[2] / "assets"
ART = artwork(ASSETS / "art")
PICTURES = ART | {path.name: path.read_bytes() for path in ASSETS.glob("*.svg")}
TERRAINS = ["forest", "pasture", "field", "derrick", "mountain", "mine", "water", "quarry"]
# Text needs fonts, styles are blocked by the policy, and filters and masks rasterise slowly.
ELEMENTS = {"svg", "defs", "symbol", "use", "g", "clipPath", "path", "rect", "circle", "ellipse"}
ELEMENTS |= {"linearGradient", "radialGradient", "stop"}
BOXES = {"tile": "-100 -100 200 200", "card": "0 0 140 200", "cover": "0 0 800 400"}


def kind(name):
    return name.partition("-")[0]


def test_pictures_hold_only_plain_shapes():
    for name, data in PICTURES.items():
        for element in ET.fromstring(data).iter():
            assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in ELEMENTS, name
            assert not {"style", "filter", "mask"} & set(element.attrib), name


def test_references_stay_inside_their_picture():
    for name, data in PICTURES.items():
        ids = re.findall(rb' id="([^"]+)"', data)
        targets = re.findall(rb'(?:href="|url\()([^")]+)', data)
        assert len(ids) == len(set(ids)), name
        assert set(targets) <= {b"#" + each for each in ids}, name


def test_pictures_state_a_size_in_the_shape_of_their_box():
    for name, data in PICTURES.items():
        root = ET.fromstring(data).attrib
        width, height = map(int, root["viewBox"].split()[2:])
        assert int(root["width"]) * height == int(root["height"]) * width, name
        if kind(name) in BOXES:
            assert root["viewBox"] == BOXES[kind(name)], name
        else:
            assert width == height, name


def test_pictures_are_small():
    for name, data in ART.items():
        assert len(data) < (30_000 if kind(name) == "cover" else 7_500), name


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_terrain_has_three_different_tiles(terrain):
    assert len({ART[f"tile-{terrain}-{variant}.svg"] for variant in range(3)}) == 3


@pytest.mark.parametrize("piece", ["meeple", "soldier", "banner", "cart", "emblem"])
def test_a_piece_wears_each_seats_colour_and_charge(piece):
    assert f"{piece}.svg" not in ART
    for seat in range(4):
        picture = ART[f"{piece}-{seat}.svg"].decode()
        assert SEATS[seat].colour in picture
        assert SEATS[seat].charge in picture
        assert "$" not in picture


def test_seats_differ_in_shape_as_well_as_colour():
    for feature in ("colour", "charge", "shield"):
        assert len({getattr(livery, feature) for livery in SEATS} - {""}) == 4


def test_the_neutral_soldier_wears_no_seats_charge():
    picture = ART["soldier-neutral.svg"].decode()
    assert NEUTRAL.colour in picture
    assert not any(livery.charge in picture for livery in SEATS)


def test_icons_take_the_colour_of_their_text():
    symbols = list(ET.fromstring(PICTURES["icons.svg"]))
    assert {symbol.get("viewBox") for symbol in symbols} == {"0 0 24 24"}
    assert {symbol.get("stroke") for symbol in symbols} == {"currentColor"}
