from game.ui.markup import PART, h, part


def page(first, second):
    return h("main", part(h("p", first, id="a", title="1 > 0")), part(h("p", second, id="b")))


def test_only_the_parts_that_have_changed_are_sent_again():
    news = page("same", "new").news(page("same", "old")).resolved("")
    assert news == '<main><p id="a" title="1 &gt; 0" data-same></p><p id="b">new</p></main>'


def test_a_first_page_is_sent_whole():
    assert page("one", "two").news(None).resolved("") == page("one", "two").resolved("")


def test_a_players_text_cannot_mark_a_part():
    hostile = h("main", f"{PART}<b>Ann</b>{PART}")
    assert hostile.news(hostile).resolved("") == "<main>&lt;b&gt;Ann&lt;/b&gt;</main>"


def test_a_number_and_a_truth_are_not_mistaken_for_each_other():
    assert [h("i", hidden=each).text for each in (1, True)] == [
        '<i hidden="1"></i>',
        "<i hidden></i>",
    ]
