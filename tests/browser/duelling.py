"""Playing a duel by touch, as a simple player would: all that is lit, and then the main button."""

from tests.browser.playing import painted, touch

# The thing to tap, or `true` once the game is over. While the bot moves, there is neither.
_NEXT = """(tried) => {
  const first = (...selectors) => selectors.flatMap((each) => [...document.querySelectorAll(each)])[0];
  if (first("#prompt.over")) return true;
  if (first("dialog[open]")) return first("dialog[open] .primary", "dialog[open] [aria-label=Close]");
  const buttons = [...document.querySelectorAll(".table-actions .btn")];
  const named = (words) => buttons.find((one) => one.innerText == words);
  const main = first(".table-actions .primary:enabled");
  if (named("No attack")) return named("All attack");
  if (named("All attack") || named("No blocks")) return main;
  if (first("#prompt.asking", ".opening .card.lit")) {
    const lit = [".across .card.lit", ".strip .lit", "#prompt .card.lit", ".duel-ways .btn", ".lit"];
    return first(...lit, ".offers") || main;
  }
  return main && ((tried < 6 && first("#hand .card.lit")) || main);
}"""


def play_to_the_end(page):
    """It gives up on a turn's cards after a few taps, in case one stays lit whatever is done."""
    turn, tried = "", 0
    painted(page)
    while element := page.wait_for_function(_NEXT, arg=tried).as_element():
        touch(page, element)
        now = page.locator(".table-turn strong").inner_text()
        turn, tried = now, tried + 1 if now == turn else 0
