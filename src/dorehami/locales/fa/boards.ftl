# The player's own boards, as the first page and a lobby show them.

boards-title = صفحه‌های من
boards-invite = شهر خودتان را بسازید، یا جعبهٔ بازی‌تان را وارد کنید
boards-unnamed = صفحهٔ من
boards-facts = { $game }، { $count } خانه
boards-faulty = این صفحه ایراد دارد. اول ایرادهایش را در ویرایشگر برطرف کنید.
boards-copy-table = ویرایش نسخه‌ای از صفحهٔ این میز
boards-make = ساختن یا ویرایش صفحه
boards-restored = { $count } صفحه برگشت.
