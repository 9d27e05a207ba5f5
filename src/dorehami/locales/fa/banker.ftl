# What a banker enters by hand, and the keypad that waits for each roll.

banker-roll-again = یک بار دیگر: چند آمد؟
banker-roll-in-jail = در { $jail }: جفت آمد؟
banker-next-line = با وارد کردن این تاس، نوبت { $name } تمام می‌شود.

banker-another = یک کارت دیگر
banker-another-line = کارتی که در جعبهٔ شما هست و اینجا نیست.
banker-effect = کارت چه می‌گوید؟
banker-play-card = اجرای کارت
banker-effect-advance-to = جلو رفتن تا یک جای مشخص
banker-effect-advance-steps = چند قدم به جلو
banker-effect-back-to = برگشتن تا یک جای مشخص
banker-effect-back-steps = چند قدم به عقب
banker-effect-collect = گرفتن پول از بانک
banker-effect-pay = پرداخت به بانک
banker-effect-collect-each = گرفتن پول از همه
banker-effect-pay-each = پرداخت به همه
banker-effect-pay-or-draw = پرداخت یا کشیدن کارت
banker-effect-roll-again = تاس دوباره
banker-effect-next-station = رفتن به ایستگاه بعدی
banker-effect-next-utility = رفتن به شرکت خدماتی بعدی
banker-effect-repairs = هزینهٔ تعمیرات
banker-effect-go-to-jail = رفتن به { $jail }
banker-effect-jail-card = کارت آزادی از { $jail }
banker-effect-next-cup = رفتن به جام بعدی
banker-effect-pay-per-club = پرداخت برای هر باشگاه
banker-effect-collect-per-club = گرفتن پول برای هر باشگاه
banker-effect-collect-per-cup = گرفتن پول برای هر جام
banker-effect-go-to-locker-room = رفتن به { $jail }
banker-effect-gain-star = گرفتن ژتون ستاره
banker-effect-lose-star = پس دادن ژتون ستاره
banker-key-amount = مبلغ
banker-key-house = برای هر خانه
banker-key-hotel = برای هر هتل
banker-key-times = چند برابر
banker-key-steps = چند قدم
banker-key-to = کجا
banker-square = { $number }. { $name }
banker-key-draw = دستهٔ کارت

banker-by-hand = ثبت دستی
banker-tab-pay = پرداخت
banker-tab-put = جابه‌جایی مهره
banker-payer = از
banker-payee = به
banker-pay = پرداخت { $amount }
banker-pay-debt = { $name } این‌قدر پول نقد ندارد و بدهکار می‌شود.
banker-token = مهرهٔ چه کسی
banker-put = مهره را بگذار
banker-put-line = فقط مهره جابه‌جا می‌شود؛ حقوق و اجاره و کارت ندارد.

log-moved-put = مهرهٔ { $name } دستی روی { $square } گذاشته شد.
log-freed-put = { $name } از { $jail } آزاد { verb-became }.
pay-by_hand = ثبت دستی
refusal-banker_only = این کار فقط در بازیِ بانکدار ممکن است.
refusal-bad_amount = مبلغ باید بیشتر از صفر و حداکثر ده میلیارد باشد.
refusal-bad_effect = چنین کارتی با این صفحه جور نیست. عددهایش را دوباره ببینید.
