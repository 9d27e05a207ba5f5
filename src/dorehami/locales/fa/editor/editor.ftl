# The list of boards

editor-welcome = شهرتان، مدرسه‌تان یا جعبه‌ای که در خانه دارید: خانه‌هایش را نام‌گذاری کنید، با ربات‌ها بیازمایید، بعد بازی یا چاپش کنید.
editor-new = صفحهٔ تازه
editor-make = ساختن
editor-board-name = نام صفحه
editor-name-example = مثلاً شیراز
editor-start-from = شروع از روی
editor-blank = صفحهٔ خام
editor-size = اندازه
editor-size-option = { $count } خانه
editor-open = باز کردن فایل صفحه
editor-open-note = فایل اکسل، یا فایلی که برایتان فرستاده‌اند
editor-where = صفحه‌ها فقط در همین مرورگر می‌مانند. برای اینکه صفحه‌ای از دست نرود، لینک یا فایلش را نگه دارید.
editor-missing = این صفحه روی این دستگاه نیست. از سازنده‌اش بخواهید آن را با دکمهٔ «فرستادن» برایتان بفرستد.
editor-shared = این صفحه را برایتان فرستاده‌اند. روی هر خانه بزنید تا آن را ببینید.
editor-keep = افزودن به صفحه‌های من
editor-starting = در حال آماده شدن…

# The editor's page

editor-hint = برای تغییر هر خانه رویش بزنید
editor-sound = آمادهٔ بازی
editor-undo = برگرداندن تغییر
editor-redo = انجام دوباره
editor-test = آزمایش
editor-play = بازی
editor-share = فرستادن
editor-parts = بخش‌های صفحه
editor-tab-squares = خانه‌ها
editor-tab-groups = مجموعه‌ها
editor-tab-decks = کارت‌ها
editor-tab-amounts = پول
editor-duplicate = ساختن یک نسخهٔ دیگر
editor-copy-name = نسخهٔ دوم { $name }
editor-delete = حذف این صفحه
editor-delete-text = «{ $name }» از این دستگاه پاک می‌شود. بازی‌ها و لینک‌هایش همچنان کار می‌کنند.
editor-delete-confirm = حذف
editor-not-kept = این مرورگر نمی‌تواند تغییرها را نگه دارد. پیش از رفتن، با «فرستادن» لینک یا فایل صفحه را ذخیره کنید.
editor-check-waits = می‌توانید ویرایش کنید. بررسی ایرادها کمی بعد شروع می‌شود.
editor-whole-board = کل صفحه
editor-place = { $number }. { $name }: { $part }
editor-card-in = { $deck }، کارت { $number }
editor-numbered = { $number }. { $name }
editor-counted = { $name } ({ $count })
editor-show-all = دیدن هر { $count } مورد
editor-done = تمام
editor-choose = انتخاب کنید…
editor-none = هیچ

# Squares, sets and cards

editor-square-title = خانهٔ { $number } از { $count }
editor-previous = خانهٔ قبلی
editor-next = خانهٔ بعدی
editor-square-more = نام کوتاه، نماد و ترجمه
editor-name-in = نام به { $name }
editor-rents = حساب کردن اجاره از روی قیمت
editor-move-square = بردن به جای این خانه
editor-add-after = افزودن خانهٔ بعدی
editor-add-square = افزودن خانه
editor-remove-square = حذف این خانه
editor-add-set = افزودن مجموعه
editor-new-set = مجموعهٔ تازه
editor-remove-set = حذف با خانه‌هایش
editor-earlier = نزدیک‌تر به شروع
editor-later = دورتر از شروع
editor-set-rent = اجارهٔ مجموعهٔ کامل
editor-set-rent-note = اگر خالی بماند، جمع اجارهٔ باشگاه‌هاست.
editor-colour = رنگ { $number }
editor-deck-name = نام دسته ({ $count } کارت)
editor-add-deck = افزودن دستهٔ کارت
editor-new-deck = دستهٔ تازه
editor-remove-deck = حذف با خانه‌هایش
editor-add-card = افزودن کارت
editor-remove-card = حذف این کارت
editor-card-place = جایش در فهرست
editor-text-note = اگر خالی بماند، متن خودکار نوشته می‌شود. نام مقصد و مبلغی که در متن بیاورید، همراه با کارت عوض می‌شوند.
editor-plain-texts = ساده کردن متن همهٔ کارت‌ها
editor-plain-texts-note = داستان کارت‌ها پاک می‌شود، چون شاید دربارهٔ شهر دیگری باشد.
editor-paste = چسباندن فهرست نام‌ها
editor-paste-which = نام کدام‌ها عوض شود؟
editor-paste-deeds = همهٔ خریدنی‌ها
editor-paste-all = همهٔ خانه‌ها
editor-paste-sets = مجموعه‌ها
editor-paste-names = نام‌ها
editor-paste-note = هر نام در یک خط، به ترتیب صفحه.
editor-paste-apply = تغییر { $count } نام
editor-paste-extra = { $count } نام اضافه است و جایی ندارد.

# Money

editor-scale = کم و زیاد کردن همهٔ مبلغ‌ها
editor-scale-note = قیمت‌ها، اجاره‌ها، کارت‌ها و سرمایه با هم عوض می‌شوند.
editor-all-rents = حساب کردن همهٔ اجاره‌ها از روی قیمت
editor-all-rents-done = اجاره‌ها از روی قیمت‌ها حساب شد.
editor-amounts-more = مبلغ‌ها و حدهای دیگر
editor-item-owned = با { $count } سند
editor-item-players = { $count } بازیکن

# The test

editor-test-players = تعداد بازیکن‌ها
editor-test-playing = ربات‌ها دارند روی صفحهٔ شما بازی می‌کنند…
editor-test-confirming = برای اطمینان، کمی بیشتر بازی می‌کنند…
editor-test-trying = در حال امتحان راه‌حل { $number }…
editor-test-stop = توقف
editor-test-more = نتیجهٔ دقیق‌تر با { $games } بازی
editor-test-length = هر بازی حدود { $usual } دقیقه طول می‌کشد
editor-test-minutes = اگر آدم‌ها بازی کنند، بیشتر بازی‌ها { $least } تا { $most } دقیقه طول می‌کشد، و نیمی از آن‌ها کمتر از { $usual } دقیقه.
editor-test-never-ends = بعضی بازی‌ها هیچ‌وقت تمام نمی‌شوند
editor-test-long = بازی‌ها خیلی طولانی‌اند
editor-test-short = بازی‌ها خیلی کوتاه‌اند
editor-test-clock = در خیلی از بازی‌ها وقت تمام می‌شود
editor-test-few-cups = کمتر کسی با جام‌ها برنده می‌شود
editor-test-fair = بازی عادلانه است
editor-test-likely = بازی عادلانه به نظر می‌رسد
editor-test-unsure = عادلانه بودن بازی هنوز معلوم نیست
editor-test-unfair = ترتیب نوبت‌ها بیش از حد در برد اثر دارد
editor-test-wins = در { $games } بازی، بازیکن { $number } بیش از همه برد: { $share }. سهم عادلانه { $fair } است. خطای این آزمایش حدود { $error } است.
editor-test-place = بازیکن { $number }
editor-test-shares = سهم بردها به ترتیب شروع. خط باریک دامنهٔ خطاست.
editor-remedy = این تغییر نتیجهٔ بهتری داد: { $changes }
editor-remedy-amount = { $name } { $amount }
editor-remedy-rents-up = اجاره‌ها { $times } برابر
editor-remedy-rents-down = اجاره‌ها تقسیم بر { $times }
editor-remedy-prices = هر قیمت { $amount } بیشتر
editor-remedy-apply = همین تغییر انجام شود
editor-remedy-done = صفحه تغییر کرد. می‌توانید تغییر را برگردانید.
editor-remedy-none = { $count } راه‌حل ساده امتحان شد و هیچ‌کدام کافی نبود. می‌توانید همین‌طور بازی کنید، یا در بخش «پول» اجاره‌ها را از روی قیمت حساب کنید و دوباره بیازمایید.

# Sharing

editor-share-title = فرستادن یا چاپ
editor-link = لینک
editor-link-note = کل صفحه، همان‌طور که الان هست، در این لینک است. بعد از هر تغییر لینک تازه‌ای بفرستید.
editor-link-message = صفحهٔ من در دورهمی: { $name }
editor-file = فایل
editor-file-note = هر کدام دوباره در «صفحه‌های من» باز می‌شود. اولی برای اکسل است.
editor-share-faulty = برای گرفتن فایل یا چاپ، اول ایرادهای صفحه را برطرف کنید.
editor-print = چاپ، یا ذخیرهٔ PDF
editor-print-note = صفحه، سندها، کارت‌ها، اسکناس‌ها و قانون‌ها، روی کاغذ A4

# These take the place of faults whose usual words speak of a file's keys and ids.

editor-fault-missing-either = مقصد این کارت را انتخاب کنید
editor-fault-not-together = یا خود باشگاه‌ها را انتخاب کنید یا مجموعه و ستاره را، نه هر دو را
editor-fault-odd-figure = { $figure } با بقیه، که حدود { $usual } هستند، خیلی فرق دارد
editor-fault-set-of-one = این تنها خانهٔ «{ $group }» است و به‌تنهایی یک مجموعهٔ کامل حساب می‌شود
editor-fault-unused-deck = هیچ خانه یا کارتی از این دسته کارت نمی‌کشد

# The schema's keys

editor-key-name = نام
editor-key-board-name = نام صفحه
editor-key-currency = واحد پول، مثل تومان
editor-key-short = نام کوتاه، برای گوشی
editor-key-icon = نماد
editor-key-kind = نوع
editor-key-group = مجموعه
editor-key-price = قیمت
editor-key-rent = اجاره
editor-key-house = برای هر خانه
editor-key-hotel = برای هر هتل
editor-key-street-house = قیمت ساخت خانه
editor-key-street-hotel = قیمت هتل، اگر فرق دارد
editor-key-times = ضریب
editor-key-utility-times = اجاره، چند برابر تاس
editor-key-amount = مبلغ
editor-key-percent = یا درصدی از دارایی
editor-key-deck = دستهٔ کارت
editor-key-stars = ستاره
editor-key-kit = پیراهن
editor-key-fee = ورودی
editor-key-prize = جایزه
editor-key-groups = فقط برای این مجموعه‌ها
editor-key-cup-stars = فقط با این تعداد ستاره
editor-key-clubs = یا به جای این دو، فقط این باشگاه‌ها
editor-key-colour = رنگ
editor-key-effect = اثر کارت
editor-key-text = متن
editor-key-to = تا خانهٔ مشخص
editor-key-steps = چند قدم
editor-key-draw = یا کشیدن از
editor-key-starting_cash = سرمایهٔ اول
editor-key-salary = حقوق
editor-key-note = کوچک‌ترین اسکناس
editor-key-bail = جریمهٔ آزادی
editor-key-houses = تعداد خانه در بانک
editor-key-hotels = تعداد هتل در بانک
editor-key-opening_bid = قیمت پایهٔ مزایده
editor-key-least_raise = کمترین افزایش پیشنهاد
editor-key-interest_percent = درصد بهرهٔ رهن
editor-key-jail_tries = دفعات تاس در زندان
editor-key-doubles_to_jail = تعداد جفت تا زندان
editor-key-set_rent_times = ضریب اجارهٔ مجموعهٔ کامل
editor-key-speed_die_cash = پول تاس سرعتی
editor-key-snake_eyes = جایزهٔ جفت یک
editor-key-cash_cut = کسر سرمایه با هر نفر اضافه
editor-key-amounts-stars = تعداد ژتون ستاره
editor-key-starting_stars = ژتون هر نفر در شروع
editor-key-star_price = قیمت ژتون ستاره
editor-key-cups_to_win = تعداد جام برای بردن
editor-key-minutes = وقت بازی، به دقیقه
editor-key-extend_minutes = مهلت تمدید، به دقیقه
editor-kind-start = شروع
editor-kind-card = کارت
editor-kind-rest = استراحت
editor-kind-tax = مالیات
editor-kind-bonus = پاداش
editor-kind-street = خیابان
editor-kind-station = ایستگاه
editor-kind-utility = شرکت خدماتی
editor-kind-jail = زندان
editor-kind-go-to-jail = برو به زندان
editor-kind-club = باشگاه
editor-kind-cup = جام
editor-kind-locker-room = رختکن
editor-kind-go-to-locker-room = کارت قرمز
editor-effect-advance = جلو رفتن
editor-effect-back = عقب رفتن
editor-effect-collect = گرفتن از بانک
editor-effect-pay = پرداخت به بانک
editor-effect-collect-each = گرفتن از هر بازیکن
editor-effect-pay-each = پرداخت به هر بازیکن
editor-effect-pay-or-draw = پرداخت یا کشیدن کارت
editor-effect-roll-again = تاس دوباره
editor-effect-next-station = رفتن به ایستگاه بعدی
editor-effect-next-utility = رفتن به شرکت خدماتی بعدی
editor-effect-repairs = تعمیرات
editor-effect-go-to-jail = رفتن به زندان
editor-effect-jail-card = آزادی از زندان
editor-effect-next-cup = رفتن به جام بعدی
editor-effect-pay-per-club = پرداخت برای هر باشگاه
editor-effect-go-to-locker-room = رفتن به رختکن
editor-effect-gain-star = گرفتن ژتون ستاره
editor-effect-lose-star = پس دادن ژتون ستاره
editor-effect-collect-per-club = گرفتن برای هر باشگاه
editor-effect-collect-per-cup = گرفتن برای هر جام
editor-choice-white = سفید
editor-choice-black = سیاه
editor-choice-brown = قهوه‌ای
editor-choice-light-blue = آبی روشن
editor-choice-pink = صورتی
editor-choice-orange = نارنجی
editor-choice-red = قرمز
editor-choice-yellow = زرد
editor-choice-green = سبز
editor-choice-dark-blue = آبی تیره
editor-choice-sleeves = آستین
editor-choice-stripes = راه‌راه عمودی
editor-choice-hoops = راه‌راه افقی
editor-choice-halves = دو نیمه
editor-choice-band = نوار وسط
editor-choice-sash = نوار مورب
editor-choice-train = قطار
editor-choice-bus = اتوبوس
editor-choice-plane = هواپیما
editor-choice-ship = کشتی
editor-choice-car = ماشین
editor-choice-bolt = برق
editor-choice-tap = شیر آب
editor-choice-flame = شعله
editor-choice-phone = تلفن
editor-choice-tax = مالیات
editor-choice-chest = صندوق
editor-choice-gift = هدیه
editor-choice-jail = زندان
editor-choice-cuffs = دستبند
editor-choice-tree = درخت
editor-choice-dome = گنبد
editor-choice-book = کتاب
editor-choice-hospital = بیمارستان
editor-choice-ball = توپ
editor-choice-shirt = پیراهن
editor-choice-cup = جام
editor-choice-flag = پرچم

# Counts, and the parts of a list

editor-faults = { $count } ایراد
editor-warnings = { $count } هشدار
editor-item-houses = { $nth ->
    [0] زمین خالی
    [1] با ۱ خانه
    [2] با ۲ خانه
    [3] با ۳ خانه
    [4] با ۴ خانه
   *[5] با هتل
}
editor-item-stars = { $nth ->
    [0] دست‌کم
   *[1] حداکثر
}
editor-item-kit = { $nth ->
    [0] رنگ
    [1] رنگ دوم
   *[2] طرح
}
error-bad_board_link = این لینک ناقص یا خراب است. دوباره آن را بخواهید، یا فایل صفحه را بگیرید.
