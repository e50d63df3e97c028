"""The main job in Firefox or WebKit, outside CI: `python -m tests.browser.smoke firefox [screenshot.png]`."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from kg.decks.samples.catalogue import SAMPLES
from tests.browser.harness import Host, running
from tests.browser.playing import cpythons_chips, stored_game
from tooling.site import build_site


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def goldfish(driver, url):
    def find(path):
        return WebDriverWait(driver, 120).until(lambda _: driver.find_element(By.XPATH, path))

    def check_chips():
        game = stored_game(json.loads(driver.execute_script("return JSON.stringify(localStorage)")))
        for label in cpythons_chips(game):
            find(f'//*[@aria-label="{label}"]')

    driver.set_window_size(1280, 860)
    driver.get(url)
    find("/html[@data-ready]")
    find("//textarea").send_keys(SAMPLES["izzet"].text.replace("\n", Keys.ENTER))
    find("//button[contains(., 'Deal a hand')]").click()
    find("//button[contains(., 'Keep 7')]").click()
    for turn in range(1, 4):
        find(f"//strong[. = 'Turn {turn}']")
        check_chips()
        find("//button[. = 'Next turn']").click()
    find("//strong[. = 'Turn 4']")
    driver.refresh()
    find("//strong[. = 'Turn 4']")
    check_chips()
    find("//button[@aria-label = 'Menu']").click()
    find("//dialog[@open]//button[contains(., 'Create a token')]").click()
    find("//dialog//button[contains(., 'Treasure')]").click()
    find("//*[@id = 'side-0']//button[contains(., 'Treasure')]")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder), "snapshot")
        with (
            running(Host(Path(folder))) as host,
            {"firefox": firefox, "webkit": webkit}[sys.argv[1]]() as driver,
        ):
            try:
                goldfish(driver, host.url)
            finally:
                for path in sys.argv[2:]:
                    driver.save_screenshot(path)
            print(f"Passed in {driver.capabilities['browserName']} {driver.capabilities['browserVersion']}.")
