import pytest

from campaign.gold_marks import in_gold_marks


@pytest.mark.parametrize(
    "page",
    [
        "<p>That takes 35 {0}, or 3D6&nbsp;{0}.</p>",
        "<b>5</b> {0} left",
        "<label>Price, in {0}</label>",
        "<p>1 for each\n{0}</p>",
        '<a aria-label="Sell for 5 {0}">Sell</a>',
    ],
)
def test_money_reads_as_marks(page):
    assert in_gold_marks(page.format("gc")) == page.format("gm")


@pytest.mark.parametrize(
    "page",
    [
        '<input value="5 gc"><a href="/c/5 gc/">The gc club</a>',
        "<textarea>\n5 gc</textarea>",
        '<script type="application/json">{"name": "5 gc"}</script>',
        "<p>5 gcses</p>",
    ],
)
def test_what_is_sent_back_or_is_not_money_is_left_alone(page):
    assert in_gold_marks(page) == page


def test_a_players_words_stay_beside_money_that_changes():
    page = "<p>Bob&#x27;s 5 gc Gang paid 5 {0}.</p><q>Hello<br>I want 9 gc</q>"
    assert in_gold_marks(page.format("gc"), ["Bob's 5 gc Gang", "Hello\nI want 9 gc"]) == page.format("gm")
