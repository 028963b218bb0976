import textwrap
from urllib.parse import quote

import pytest

from game.saves.address import split_link

SITE = "https://example.org/hex-realms/"
FRAGMENT = "#/power?seed=7&map=large"
LINK = SITE + FRAGMENT


@pytest.mark.parametrize(
    "text",
    [
        FRAGMENT,
        FRAGMENT[1:],
        LINK,
        f"{SITE}?utm_source=chat&seed=9{FRAGMENT}",
        f"{LINK}&utm_source=chat&fbclid=IwAR0",
        f"{LINK}?utm_source=chat",
        f"{LINK}.?igshid=1",
        f"{SITE}#/power?utm_medium=x?seed=7&map=large",
        f"{SITE}#/power/?seed=7&map=large",
        f"{SITE}#%2Fpower%3Fseed%3D7%26map%3Dlarge",
        f"{SITE}%23/power?seed=%37&map=large",
        quote(LINK, safe=""),
        quote(quote(LINK, safe=""), safe=""),
        f"https://out.example/away?u={quote(LINK, safe='')}&utm_term=x",
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "&amp;amp;"),
        LINK.replace("&", "%26amp%3B"),
        *(LINK + mark for mark in (".", ",", "!", "?", ").", "…", "%2E", "%29", "%20", "\u200b")),
        f"({LINK})",
        f"<{LINK}>",
        f"“{LINK}”",
        f"[{LINK}]({LINK})",
        f"Our #1 game: {LINK}",
        f"{LINK}#:~:text=Power",
        "\r\n".join(textwrap.wrap(LINK, 7)),
        "\n> ".join(textwrap.wrap(LINK, 7)),
        SITE + "%0D%0A".join(textwrap.wrap(FRAGMENT, 5)),
    ],
)
def test_a_link_that_went_through_a_messenger_splits_as_the_clean_one(text):
    assert split_link(text) == ("/power", {"seed": "7", "map": "large"})


@pytest.mark.parametrize("text", ["", "#", "#/", "#/.", SITE, f"{SITE}?seed=7", "hello"])
def test_no_route_is_the_home_route(text):
    assert split_link(text) == ("/", {})


def test_a_route_may_have_parts():
    assert split_link("#/rules/realms.") == ("/rules/realms", {})


def test_the_first_of_two_values_stands():
    assert split_link("#/realms?seed=7&seed=8")[1] == {"seed": "7"}


def test_a_bad_value_is_passed_on_for_its_screen_to_refuse():
    assert split_link("#/realms?seed=-1.5%zz%C3%A9&id=")[1] == {"seed": "-1.5%zzé", "id": ""}
