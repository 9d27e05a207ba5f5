app-home = First page
app-missing = Nothing here
app-loading = One moment…
app-retry = Try again
app-board-title = { $game }: { $board }
ui-code-length = The code has { $length } digits.

menu-title = Menu
menu-language = Language
menu-theme = Look
menu-theme-auto = As the device
menu-theme-light = Light
menu-theme-dark = Dark
menu-sound = Sound
menu-tips = Tips for beginners
menu-tips-note = A short explanation the first time that something happens
menu-install = Add to the home screen
menu-install-how = Open your browser’s menu (on an iPhone, Share) and choose “Add to Home Screen”.
