"""Plays through the demo's page. Usage: play.py PATH_OF_MOO"""

import json
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from demo import Visitor, visit


def a_daily_is_private_and_reaches_the_card(visitor: Visitor) -> None:
    card = visitor.page.locator("article").first
    expect(card).to_contain_text("(sim)")
    visitor.wait_for_tiles("9_in")
    visitor.press("Number", card)
    visitor.solve_number()
    expect(visitor.latest).to_contain_text("Solved")
    expect(visitor.latest.get_by_alt_text("4_bulls")).to_be_visible()
    expect(card).to_contain_text("Visitor", timeout=15_000)
    visitor.page.reload()
    expect(visitor.latest).to_contain_text("The secret was")
    visitor.become("Friend")
    expect(visitor.page.locator("#log")).not_to_contain_text("The secret was")
    visitor.become("Visitor")


def one_person_plays_both_sides_of_a_duel(visitor: Visitor) -> None:
    visitor.command("/moo duel", opponent="Friend")
    expect(visitor.latest).to_contain_text("@Friend")
    visitor.become("Friend")
    visitor.press("Accept")
    visitor.fill("Set a secret", "8049")
    visitor.become("Visitor")
    visitor.fill("Set a secret", "2759")
    visitor.become("Friend")
    visitor.command("/moo guess 1234")
    visitor.become("Visitor")
    visitor.fill("Guess", "8049")
    expect(visitor.message("Duel")).to_contain_text("Visitor wins")


def the_next_day_brings_a_post_and_a_reminder(visitor: Visitor) -> None:
    visitor.command("/moo settings")
    visitor.press("Daily reminder")
    title = re.compile(r"Moo #\d+ · \w+day")
    cards = visitor.page.locator("article").filter(has_text=title)
    for count in (2, 3):
        visitor.next_day()
        expect(cards).to_have_count(count)
    visitor.page.locator("#direct").click()
    expect(visitor.latest).to_contain_text("Streak")
    visitor.page.locator("#channel").click()
    visitor.settle()


def files_go_both_ways_and_text_stays_text(visitor: Visitor) -> None:
    visitor.command("/moo privacy")
    visitor.press("Export")
    with visitor.page.expect_download() as download:
        visitor.latest.get_by_role("link").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 2
    visitor.become("Admin")
    name = "<img src=x> <@101>"
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("cow\nhen\npig\n")
        visitor.command("/moo-admin upload", name=name, file=str(words))
    expect(visitor.latest).to_contain_text(name)
    expect(visitor.latest).to_contain_text("3 words")


def the_card_and_the_page_change_language(visitor: Visitor) -> None:
    visitor.page.locator("#locale").select_option("ko")
    expect(visitor.message("요일")).to_be_visible(timeout=15_000)
    expect(visitor.page.locator("#next-day")).to_have_text("다음 날")


if __name__ == "__main__":
    with visit(sys.argv[1]) as visitor:
        for step in (
            a_daily_is_private_and_reaches_the_card,
            one_person_plays_both_sides_of_a_duel,
            the_next_day_brings_a_post_and_a_reminder,
            files_go_both_ways_and_text_stays_text,
            the_card_and_the_page_change_language,
        ):
            step(visitor)
            print("ok", step.__name__)
