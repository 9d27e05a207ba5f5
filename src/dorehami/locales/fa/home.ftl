home-title = امشب چی بازی کنیم؟
home-about-monopoly = خیابان بخرید، خانه بسازید، اجاره بگیرید
home-about-championspoly = باشگاه بخرید، مسابقه بدهید، جام ببرید
# The built-in board that speakers of this language start with. Not a text: classic, tehran, atlantic-city or champions.
home-board-monopoly = tehran
home-board-championspoly = champions
home-guest = مهمان

home-bots = بازی با ربات‌ها
home-bots-summary = { $count } ربات
home-choice-level = سطح: { $level }
home-choice-pace = سرعت: { $pace }
home-more-rules = زمان بازی، گزینه‌ها و قوانین خانگی
home-bot-count = چند ربات؟
home-way-friends = با دوستان
home-way-friends-note = میز بسازید و لینکش را بفرستید
home-way-code = کد دارم
home-way-code-note = سر میز دیگران بنشینید
home-way-pass = با یک گوشی
home-way-pass-note = گوشی را دست‌به‌دست کنید
home-way-banker = بانکدار
home-way-banker-note = صفحه و تاس از شما، حساب‌وکتاب از ما
home-code-label = کد شش‌رقمی میز
home-code-go = برویم سر میز
home-rules = آموزش { $game }
home-cup = تورنمنت
home-cup-note = چند میز، چند دور و یک فینال
home-circles = دوره‌ها و صفحهٔ من
home-circles-note = امسال چه کسی جلوتر است؟
home-tv = بازی روی صفحهٔ بزرگ
home-tv-note = صفحهٔ بازی اینجاست و هر کس با گوشی خودش بازی می‌کند

home-unfinished = بازی‌های نیمه‌کاره
home-finished = بازی‌های تمام‌شده
home-in-lobby = شروع نشده
home-seen = { $date }، ساعت { $time }
home-at-turn = نوبت { $turn }
home-your-turn = نوبت شما
home-won = { $count ->
    [1] { $names } برد
   *[other] { $names } بردند
}
home-show-all = دیدن هر { $count } بازی
home-forget = حذف از این دستگاه
home-forget-ask = این بازی حذف شود؟
home-forget-unfinished = بازی برای بقیه ادامه دارد، ولی این دستگاه دیگر هیچ‌وقت به صندلی شما دسترسی ندارد.
home-forget-finished = فقط از این فهرست پاک می‌شود و با لینکش هنوز باز می‌شود.
home-practice = تمرین اشتباه‌های گذشته
