"""Drives `moo demo` in headless Chromium, as a visitor would."""

import itertools
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect, sync_playwright

ROW = re.compile(r"\b(\d{4})\W+(\d) bulls?\W+(\d) cows?")
# A message's text, with each tile as the symbol or the score that its name says.
SPOKEN = """message => {
    const copy = message.cloneNode(true);
    for (const tile of copy.querySelectorAll("img.emoji")) {
        const isBadge = /bull|cow/.test(tile.alt);
        tile.replaceWith(isBadge ? ` ${tile.alt.replace("_", " ")} ` : tile.alt[0]);
    }
    return copy.textContent;
}"""


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def latest(self) -> Locator:
        return self.page.locator("article").last

    def message(self, text: str) -> Locator:
        return self.page.locator("article").filter(has_text=text).last

    @contextmanager
    def answered(self, path: str = "/interactions") -> Iterator[None]:
        """Waits for the bot, and then for the page to have caught up."""
        with self.page.expect_response(
            lambda response: (
                response.url.endswith(path)
                and '"kind":4' not in (response.request.post_data or "")
            )
        ):
            yield
        self.settle()

    def settle(self) -> None:
        with self.page.expect_response(re.compile("/view/")) as view:
            pass
        view.value.finished()
        self.page.evaluate("new Promise(done => setTimeout(done, 50))")

    def wait_for_tiles(self, last: str) -> None:
        """Moo uploads them in the background, and `last` names the last of a set."""
        url = self.page.url + "api/v10/applications/42/emojis"
        for _ in range(240):
            if f'"{last}"' in self.page.request.get(url).text():
                return
            self.page.wait_for_timeout(250)
        raise TimeoutError(f"the tile {last} was never uploaded")

    def become(self, name: str) -> None:
        self.page.locator("#person").select_option(label=name)
        self.settle()

    def command(self, name: str, /, **options: str) -> None:
        with self.answered():
            self.page.locator("#line").fill(name)
            self.page.keyboard.press("Enter")
            dialog = self.page.locator("dialog")
            for option, value in options.items():
                field = dialog.locator(f"[name={option}]")
                if field.evaluate("field => field.tagName") == "SELECT":
                    field.select_option(value)
                elif field.get_attribute("type") == "file":
                    field.set_input_files(value)
                else:
                    field.fill(value)
            if dialog.is_visible():
                dialog.locator("button").last.click()

    def press(self, label: str, on: Locator | None = None) -> None:
        with self.answered():
            (on or self.latest).get_by_role("button", name=label).first.click()

    def fill(self, label: str, text: str, on: Locator | None = None) -> None:
        self.press(label, on)
        with self.answered():
            self.page.locator("dialog input").fill(text)
            self.page.keyboard.press("Enter")

    def next_day(self) -> None:
        with self.answered("/next-day"):
            self.page.locator("#next-day").click()

    def guess_number(self) -> None:
        """Plays a number that fits every row of the latest board."""
        rows = ROW.findall(self.latest.evaluate(SPOKEN))
        numbers = (
            "".join(digits) for digits in itertools.permutations("1234567890", 4)
        )
        fitting = (
            number
            for number in numbers
            if number[0] != "0"
            and all(score(number, guess) == (int(b), int(c)) for guess, b, c in rows)
        )
        self.fill("Guess", next(fitting))

    def solve_number(self) -> None:
        while self.latest.get_by_role("button", name="Guess", exact=True).count():
            self.guess_number()


def score(secret: str, guess: str) -> tuple[int, int]:
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    return bulls, len(set(secret) & set(guess)) - bulls


@contextmanager
def visit(moo: str, scale: int = 1) -> Iterator[Visitor]:
    """`CHROMIUM` names the browser, if it is not on the path."""
    command = [moo, "demo", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout
            address = re.findall(r"http://\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                path = os.environ.get("CHROMIUM") or shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=path)
                page = browser.new_page(
                    viewport={"width": 1100, "height": 1200},
                    device_scale_factor=scale,
                    color_scheme="dark",
                    timezone_id="UTC",
                )
                faults: list[str] = []
                page.on("pageerror", lambda error: faults.append(str(error)))
                page.on(
                    "request",
                    lambda request: (
                        faults.append(request.url)
                        if not request.url.startswith(address)
                        else None
                    ),
                )
                page.goto(address)
                expect(page.locator("article")).to_have_count(1)
                yield Visitor(page)
                expect(page.locator("#alert")).to_be_hidden()
                assert not faults, faults
        finally:
            demo.terminate()
