"""Playing a Rescue, for tests."""

from campaign import prompts
from campaign.work import drain
from scenarios import sheets
from scenarios.engagements import engagements, open_prompts
from scenarios.rescue import offering


def call(dungeon, captive):
    dungeon.do(captive.home.player, offering.call, captive)


def games(club):
    return engagements(club.campaign, occasion="rescue")


def answer_all(club, asked, typed):
    """Choices take their first options, and dice are `typed` by their kind."""
    while prompt := asked.first():
        with club.op(prompt.player) as op:
            if prompt.kind == "roll":
                prompts.answer_roll(op, prompt, typed[prompt.dice])
            else:
                prompts.answer_choice(op, prompt, [option["key"] for option in prompt.options[: prompt.pick]])
        drain()


def set_up(club):
    """The latest Rescue, once it is ready to play. Real dice give one sentry, and twelve rescuers."""
    answer_all(club, open_prompts(games(club)[-1].battle), {"D6": "1", "2D6": "66"})
    return games(club)[-1]


def rule(dungeon, game, report):
    dungeon.do(None, sheets.rule, game.battle, report, "As played.")
