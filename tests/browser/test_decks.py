from playwright.sync_api import expect

from tests.browser.harness import accessibility_problems, start, wait_ready

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("footer").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_list_is_dropped_mended_saved_edited_and_still_there_after_a_reload(phone):
    start(phone)
    box = phone.get_by_label("Deck list")
    phone.evaluate(DROP, ["Burn.txt", list("\n4 Lightnig Bolt\r\n20 Mountain\r\n".encode("utf-16"))])
    expect(phone.get_by_role("list", name="Problems")).to_contain_text("Line 2")
    box.press("Control+End")
    box.press_sequentially("\n2 Shock")
    expect(phone.get_by_text("26 cards · 20 lands")).to_be_visible()
    expect(box).to_have_value("\n4 Lightnig Bolt\n20 Mountain\n2 Shock")
    assert (accessibility_problems(phone), fits(phone)) == ([], True)

    tap(phone, "Lightning Bolt")
    tap(phone, "Save")
    expect(phone.get_by_role("heading", name="Burn")).to_be_visible()
    adding = phone.get_by_label("Add a card")
    adding.press_sequentially("lava spi")
    adding.press("Enter")
    tap(phone, "More: Lava Spike")
    expect(adding).to_have_value("")
    expect(phone.get_by_text("28 cards · 20 lands")).to_be_visible()
    assert (accessibility_problems(phone), fits(phone)) == ([], True)

    phone.reload()
    wait_ready(phone)
    tap(phone, "Export")
    with phone.expect_download() as download:
        tap(phone, "Download")
    assert "2 Lava Spike\n4 Lightning Bolt\n20 Mountain\n2 Shock" in download.value.path().read_text()
    tap(phone, "Close")
    tap(phone, "Delete")
    expect(box).to_have_value("")
    tap(phone, "Undo")
    expect(phone.get_by_role("button", name="Deal Burn")).to_be_visible()

    phone.get_by_label("Open a file").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG"}
    )
    expect(phone.get_by_role("alert")).to_contain_text("a picture")
