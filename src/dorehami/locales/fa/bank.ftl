# The plain bank, which keeps the money of any game and has no board.
bank-title = بانک ساده
bank-note = فقط حساب پول‌ها، برای هر بازی‌ای که دارید
bank-itself = بانک

bank-phones = با چند گوشی؟
bank-phones-one = با یک گوشی
bank-phones-each = هر کس با گوشی خودش
bank-players = بازیکن‌ها
bank-nth-player = بازیکن { $nth }
bank-your-name = اسم شما
bank-others-join = بقیه با لینک یا کد وارد می‌شوند.
bank-cash = سرمایهٔ اول
bank-salary = حقوق
bank-amounts-needed = سرمایهٔ اول و حقوق را درست بنویسید.
bank-open = باز کردن بانک
bank-started-with = هر نفر با { $cash } شروع می‌کند

bank-pay = پرداخت
bank-take = برداشت از بانک
bank-pays = { $name } می‌پردازد
bank-amount = مبلغ
bank-amount-of = مبلغ (موجودی: { $cash })
bank-erase = پاک کردن رقم آخر
bank-to-whom = پرداخت به چه کسی؟
bank-to = به { $name }
bank-amount-first = اول مبلغ را بزنید.
bank-bad-amount = یک عدد بدون اعشار بنویسید، حداکثر { $most }.
bank-short = { $name } { $amount } کم دارد.
bank-all-cash = کل موجودی
bank-waiting = ارتباط قطع است. وصل که شد، پرداخت می‌شود.

bank-history = گردش حساب
bank-no-payments = هنوز پرداختی نشده
bank-line-pay = { $payer } { $amount } به { $payee } داد
bank-line-salary = { $payee } { $amount } حقوق گرفت
bank-line-undo = لغو شد: { $amount } از { $payer } به { $payee } برگشت
bank-entered-by = { $name } ثبت کرد
bank-earlier = پرداخت‌های قبلی
bank-undo = لغو پرداخت
bank-undo-ask = این پرداخت لغو شود؟
bank-undone = لغو شد

bank-invite = هر کس می‌تواند، حالا یا وسط بازی، با گوشی خودش وارد شود.
bank-add-player = بازیکن تازه روی همین گوشی
bank-join = باز کردن حساب با { $cash }
bank-remove = حذف { $name }
bank-only-here = این بانک روی همین دستگاه است و گوشی‌های دیگر نمی‌توانند واردش شوند.

error-no_board = این یک بانک ساده است؛ نه صفحه دارد، نه بازی‌ای که مرور شود.
error-not_a_bank = این کار فقط در بانک ساده ممکن است.
error-cannot_cover = کسی که باید این پول را بدهد، این‌قدر موجودی ندارد.
error-already_paid = همین پرداخت الان ثبت شد، پس دوباره انجامش ندادیم.
error-has_payments = کسی را که اسمش در گردش حساب آمده نمی‌شود حذف کرد.
