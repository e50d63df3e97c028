"""Playing a duel by touch, as a simple player would: all that is lit, and then the main button."""

_READY = ".table-actions .primary:enabled, .table-actions a, #prompt.asking, .opening .card.lit, dialog[open]"
_NEXT = """(tried) => {
  const first = (...selectors) => selectors.flatMap((each) => [...document.querySelectorAll(each)])[0];
  if (first("#prompt.over")) return null;
  if (first("dialog[open]")) return first("dialog[open] .primary", "dialog[open] [aria-label=Close]");
  const named = (words) => [...document.querySelectorAll(".table-actions .btn")].find((one) => one.innerText
  == words); const main = first(".table-actions .primary:enabled");
  if (named("No attack")) return named("All attack");
  if (named("All attack") || named("No blocks")) return main;
  if (first("#prompt.asking, .opening"))
    return first(".across .card.lit", ".strip .lit", "#prompt .card.lit", ".duel-ways .btn", ".lit",
  ".offers") || main; return (tried < 6 && first("#hand .card.lit")) || main;
}"""


def take_a_step(page, tried=0):
    """Tap one thing, and give its text. None when the game is over."""
    page.wait_for_selector(_READY)
    element = page.evaluate_handle(_NEXT, tried).as_element()
    if element is None:
        return None
    text = element.inner_text()
    element.tap()
    return text


def play_to_the_end(page, after_each=lambda: None):
    """It gives up on a turn's cards after a few taps, in case one stays lit whatever is done."""
    turn, tried = "", 0
    while take_a_step(page, tried) is not None:
        now = page.locator(".table-turn strong").inner_text()
        turn, tried = now, tried + 1 if now == turn else 0
        after_each()
