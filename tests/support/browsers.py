"""Finds the Chrome, Edge or Chromium of this machine. Playwright's own download is never needed."""

import os
import shutil

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]

# This name is not localhost, so the browser treats the server as a family's LAN address.
LAN_HOST = "dorehami.test"
FLAGS = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]


def find_browser():
    """Gives the browser's path, or None."""
    candidates = [*NAMES, *map(os.path.expandvars, PLACES)]
    return next(filter(None, map(shutil.which, candidates)), None)
