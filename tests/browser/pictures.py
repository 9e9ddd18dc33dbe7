"""Saves each main screen at a phone's width. Usage: pictures.py PATH_OF_MOO FOLDER"""

import sys
from pathlib import Path

from playwright.sync_api import Locator

from demo import Visitor, visit


def save_screens(visitor: Visitor, folder: Path) -> None:
    def save(name: str, message: Locator | None = None) -> None:
        for theme in ("light", "dark"):
            visitor.page.locator("#dark").set_checked(theme == "dark")
            (message or visitor.latest).screenshot(path=folder / f"{name}-{theme}.png")

    visitor.page.locator("#phone").check()
    card = visitor.page.locator("article").first
    visitor.wait_for_tiles("Z_in")
    save("card")
    visitor.press("Number", card)
    save("first-board")
    for _ in range(3):
        visitor.guess_number()
    save("number-board")
    board = visitor.page.locator(f"[id='{visitor.latest.get_attribute('id')}']")
    for screen in ("Notes", "Hint", "Keypad"):
        if board.get_by_role("button", name=screen).count():
            visitor.press(screen, board)
            save(screen.lower())
    visitor.command("/moo board")
    visitor.solve_number()
    save("result")
    result = visitor.page.locator(f"[id='{visitor.latest.get_attribute('id')}']")
    for label, name in (
        ("Share", "share"),
        ("Review", "review"),
        ("Friends", "friends"),
    ):
        visitor.press(label, result)
        save(name)

    for language, guesses in (
        ("en", ["crane", "blown", "moist"]),
        ("ko", ["사람", "가족", "하늘"]),
    ):
        visitor.command("/moo start", game="words", length="5", language=language)
        for guess in guesses:
            visitor.fill("Guess", guess)
            visitor.wait_for_tiles("u3163_in" if language == "ko" else "Z_in")
        save(f"word-board-{language}")
        visitor.command("/moo giveup")
    visitor.command("/moo puzzle")
    save("logic")

    visitor.command("/moo settings")
    visitor.press("Plain text")
    visitor.command("/moo start", game="words", length="5", language="en")
    for guess in ("crane", "blown", "moist", "dumpy"):
        visitor.fill("Guess", guess)
    save("plain-text")

    visitor.become("Friend")
    visitor.command("/moo duel", opponent="Moo")
    visitor.press("Let Moo pick")
    for guess in ("1234", "5678"):
        visitor.fill("Guess", guess)
    save("duel")
    visitor.become("Daisy (sim)")
    for command in ("leaderboard", "stats", "help", "settings"):
        visitor.command(f"/moo {command}")
        save(command)
    visitor.become("Admin")
    for command, options in (("settings", {}), ("cup", {"name": "Friday cup"})):
        visitor.command(f"/moo-admin {command}", **options)
        save(f"admin-{command}")


if __name__ == "__main__":
    with visit(sys.argv[1], scale=2) as visitor:
        save_screens(visitor, Path(sys.argv[2]))
