"""A program that shows an empty window of Qt 6.3's WebEngine, which is Chromium 94, until it is stopped."""

import sys

from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

application = QApplication(["window"])
view = QWebEngineView()
view.resize(*map(int, sys.argv[1:]))
view.load(QUrl("about:blank"))
view.show()
application.exec()
