"""Starts WebKit, Firefox and Chromium 94. docs/development.md says what each needs installed."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.server import wait_for
from tests.support.services import free_port, listening

WINDOW = (600, 1000)


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class SeleniumPage:
    """Has as much of a Playwright page as `Driver` needs to play a game."""

    def __init__(self, browser):
        self.browser, self.mouse = browser, self
        browser.set_window_size(*WINDOW)

    def evaluate(self, function, argument=None):
        return self.browser.execute_script(
            f"const run = (0,\n{function.rstrip().rstrip(';')}); return run(arguments[0])", argument
        )

    def locator(self, selector):
        return None

    def click(self, x, y):
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), log_output=str(folder / "driver.log"))
    with webdriver.Firefox(options, service) as browser:
        yield SeleniumPage(browser)


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver")
    # WebKitGTK has no headless mode. Xvfb takes a free display, and prints its number.
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1200x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        # Drawing through a software stand-in for a graphics card is many times slower.
        env |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(driver, log_output=str(folder / "driver.log"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield SeleniumPage(browser)


@contextmanager
def chromium_94(playwright, size):
    """Gives a Playwright page. Its locators need a newer browser, but `evaluate` and the mouse work."""
    if not find_spec("PyQt6"):
        pytest.skip("needs PyQt6-WebEngine 6.3")
    port = free_port()
    address = f"127.0.0.1:{port}"
    env = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu",
        "QTWEBENGINE_REMOTE_DEBUGGING": address,
    }
    with running([sys.executable, Path(__file__).with_name("qt_window.py"), *map(str, size)], env=env):
        wait_for(lambda: listening(port) and httpx.get(f"http://{address}/json", trust_env=False).json())
        browser = playwright.connect_over_cdp(f"http://{address}", no_defaults=True)
        (page,) = browser.contexts[0].pages
        assert "Chrome/94." in page.evaluate("navigator.userAgent")
        yield page
        browser.close()
