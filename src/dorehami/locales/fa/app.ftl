app-home = صفحهٔ اول
app-missing = اینجا چیزی نیست
app-loading = یک لحظه…
app-retry = دوباره امتحان کنید
app-board-title = { $game } { $board }
ui-code-length = کد باید { $length } رقم باشد.

menu-title = منو
menu-language = زبان
menu-theme = ظاهر
menu-theme-auto = مثل دستگاه
menu-theme-light = روشن
menu-theme-dark = تیره
menu-sound = صدا
menu-tips = نکته برای تازه‌کارها
menu-tips-note = هر اتفاقی که بار اول بیفتد، کوتاه توضیحش می‌دهیم
menu-install = افزودن به صفحهٔ اصلی گوشی
menu-install-how = منوی مرورگر را باز کنید (در آیفون، دکمهٔ اشتراک‌گذاری) و «افزودن به صفحهٔ اصلی» را بزنید.
