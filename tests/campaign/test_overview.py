from tests.club import Club, client_of


def test_the_front_page_lists_every_campaign_of_an_account_and_no_other(club):
    second, third = Club([], organiser="Hanna"), Club([], organiser="Jost")
    second.seat("Ilse", club.players[0].user)
    page = client_of(club.players[0]).get("/").text
    assert club.campaign.slug in page and second.campaign.slug in page
    assert third.campaign.slug not in page


def test_polling_answers_nothing_until_the_campaign_changes(club):
    client, seen = client_of(club.players[0]), {"seen": club.campaign.revision}
    assert client.get(club.url("campaign:revision"), seen).status_code == 204
    club.seat("Wolf")
    assert client.get(club.url("campaign:revision"), seen).status_code == 200
