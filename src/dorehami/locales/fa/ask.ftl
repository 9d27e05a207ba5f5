# Decisions.

ask-your-turn = نوبت شماست
ask-roll-again = جفت آوردید! دوباره بریزید
ask-roll-line = مهره‌تان روی { $square } است.
ask-roll = تاس بریز
ask-threat = اگر { $name } یک جام دیگر ببرد، برندهٔ بازی است.
ask-jailed = در { $jail } هستید
ask-jailed-line =
    { $left ->
        [1] بار آخر است: جفت نیاید، { $amount } می‌دهید و حرکت می‌کنید.
       *[other] با جفت آزاد می‌شوید. { $left } بار فرصت دارید.
    }
ask-roll-doubles = تاس برای جفت
ask-bail = پرداخت { $amount }
ask-card = کارت آزادی
ask-benched = نیمکت‌نشین هستید
ask-benched-line = این نوبت را بنشینید، یا جریمه بدهید و تاس بریزید.
ask-miss-turn = این نوبت می‌نشینم
ask-end-title = کار دیگری ندارید؟
ask-end-line = پیش از پایان نوبت می‌توانید معامله کنید.
ask-end-build = پولتان به ساختن خانه می‌رسد.
ask-end = پایان نوبت
ask-star = ژتون ستاره می‌خرید؟
ask-star-line = با هر ژتون، در یک مسابقه یک تاس بیشتر می‌ریزید.
ask-buy = { $square } را می‌خرید؟
ask-buy-for = خرید به { $amount }
ask-buy-leaves = { $amount } برایتان می‌ماند.
ask-buy-completes = مجموعهٔ { $set } شما کامل می‌شود و { $amount } برایتان می‌ماند.
ask-buy-blocks = مجموعهٔ { $name } ناقص می‌ماند و { $amount } برایتان می‌ماند.
ask-buy-short-monopoly = { $amount } کم دارید. می‌توانید اول رهن بگذارید یا بفروشید.
ask-buy-short-championspoly = { $amount } کم دارید. می‌توانید اول باشگاهی بفروشید.
ask-buy-beyond = { $amount } کم دارید و این‌قدر هم نمی‌توانید جور کنید.
ask-to-auction = مزایده
ask-decline = نمی‌خرم

ask-auction = مزایدهٔ { $square }
ask-auction-house = مزایدهٔ آخرین خانهٔ بانک
ask-auction-hotel = مزایدهٔ آخرین هتل بانک
ask-no-bids = شروع از { $amount }؛ کنار کشیدن برگشت ندارد.
ask-leads =
    { $you ->
        [yes] شما با { $amount } جلو هستید.
       *[no] { $name } با { $amount } جلوست.
    }
ask-leader-completes = مجموعه‌اش کامل می‌شود.
ask-bidder-leads = پیشتاز
ask-bidder-in = هنوز هست
ask-bidder-out = کنار کشید
ask-your-bid = پیشنهاد شما
ask-bid = پیشنهاد { $amount }
ask-bid-short = { $amount } کم دارید
ask-bid-least = دست‌کم { $amount }
ask-bid-most = فقط { $amount } دارید
ask-bid-notes = فقط مضرب { $amount }
ask-limit = سقف
ask-limit-means = سقف بگذارید تا به جای شما پیشنهاد بدهیم
ask-your-limit = سقف شما
ask-bid-up-to = تا { $amount } برو
ask-limit-set = تا { $amount } به جای شما پیشنهاد می‌دهیم؛ بالاتر برود، کنار می‌کشید.
ask-limit-stop = دست نگه دار
ask-pass = نیستم

ask-debt = { $amount } به { $creditor } بدهکارید
ask-debt-covered = بابت { $reason }.
ask-debt-short = بابت { $reason }. هنوز { $amount } کم دارید.
ask-pay = پرداخت { $amount }
ask-plan = با { $steps }، { $amount } جور می‌شود.
ask-plan-empty = چیزی را برای فروش یا رهن علامت نزده‌اید.
ask-plan-coming = در حال پیدا کردن کم‌ضررترین راه…
ask-plan-buildings = فروش { $count } ساختمان
ask-plan-sell = فروش { $deeds }
ask-plan-mortgage = رهن { $deeds }
ask-settle = جور کن و بپرداز
ask-edit-plan = راه دیگر
ask-ruined = همهٔ دارایی‌تان { $amount } می‌شود. فقط معامله می‌تواند نجاتتان دهد.
ask-bankrupt = اعلام ورشکستگی
ask-bankrupt-sure = { $name }، ورشکست می‌شوید؟
ask-bankrupt-means = هر چه دارید از دست می‌دهید و از بازی حذف می‌شوید. این کار برگشت ندارد، ولی می‌توانید بمانید و تماشا کنید.
ask-resign = کناره‌گیری از بازی
ask-resign-for = کناره‌گیری { $name } از بازی
ask-resign-sure = { $name }، کناره‌گیری می‌کنید؟
ask-resign-means = بدهی‌تان پرداخت می‌شود، بقیهٔ دارایی‌تان به بانک می‌رسد و از بازی حذف می‌شوید. این کار برگشت ندارد.

ask-lift = همین حالا فک رهن می‌کنید؟
ask-lift-line = بهره‌اش را داده‌اید؛ اگر بماند برای بعد، دوباره باید بدهید.
ask-keep = در رهن بماند
ask-place-house = خانه را کجا می‌سازید؟
ask-place-hotel = هتل را کجا می‌سازید؟
ask-place-line = مبلغ مزایده را موقع ساختن می‌پردازید.
ask-bus = اتوبوس آمد! کجا پیاده می‌شوید؟
ask-bus-line = به اندازهٔ یکی از دو تاس بروید، یا هر دو.
ask-steps = { $steps } قدم
ask-for-sale = فروشی، { $amount }
ask-own = مال خودتان
ask-gain-salary = حقوق { $amount }
ask-gain-pot = صندوق { $rest } { $amount }
ask-gain-other = { $amount }
ask-pay-either = پرداخت { $amount } یا { $share }
ask-triple = سه تاس یکی شد! هر جا خواستید بروید
ask-triple-line = روی صفحه بزنید یا از فهرست انتخاب کنید.
ask-destination = مقصد
ask-goto = برو به { $square }

ask-match = با کدام باشگاه بازی می‌کنید؟
ask-to-beat = برای پیش افتادن: { $total } یا بیشتر
ask-first-entrant = اول شما می‌ریزید. احتمال‌ها با فرض حریفِ بی‌ژتون است.
ask-fee-short = برای ورودی { $amount } کم دارید؛ اول باشگاهی بفروشید.
ask-chance = احتمال برد { $chance }
ask-under = زیر { $chance }
ask-over = بالای { $chance }
ask-token = ژتون ستاره: یک تاس بیشتر
ask-token-on = با آن، احتمال برد { $chance } است.
ask-token-off = بدون آن، احتمال برد { $chance } است.
ask-enter = پرداخت { $amount } و ریختن { $dice } تاس
ask-enter-free = ریختن { $dice } تاس؛ ورودی با بانک است

ask-turn-of = نوبت { $name } است
ask-waiting-for = منتظر { $name } هستیم
ask-waiting-roll = می‌خواهد تاس بریزد.
ask-waiting-end = مهره‌اش روی { $square } است.
ask-waiting-buy = در فکر خرید { $square } است.
ask-waiting-debt = باید { $amount } برای { $creditor } جور کند.
ask-waiting-lift = دارد دربارهٔ فک رهن تصمیم می‌گیرد.
ask-waiting-place = دارد جای ساختمانش را انتخاب می‌کند.
ask-waiting-bus = دارد انتخاب می‌کند کجا از اتوبوس پیاده شود.
ask-waiting-triple = سه تاسش یکی شده و هر جا بخواهد می‌رود.
ask-waiting-match = دارد برای { $square } باشگاه انتخاب می‌کند.
ask-hand-to = بدهید دستِ { $name }

banker-undo = برگرداندن حرکت آخر
banker-undo-move = برگرداندن این حرکت: { $move }
banker-redo = انجام دوبارهٔ این حرکت: { $move }
banker-undone = برگردانده شد:
banker-ended =
    { $you ->
        [yes] شما نوبتتان را تمام کردید.
       *[no] { $name } نوبتش را تمام کرد.
    }
banker-moved = حرکتِ { $name }.
banker-play-for = بازی به جای { $name }
banker-play-for-offline = { $name } آفلاین است؛ به جایش بازی کنید
banker-host-can-play = { $name } آفلاین است. میزبان می‌تواند به جایش بازی کند.
banker-playing-for = دارید به جای { $name } بازی می‌کنید
banker-own-seat = صندلی خودم
banker-by-host = { $line } (میزبان به جایش بازی کرد.)
banker-dice = تاس چند آمد؟
banker-for-move = { $name } برای حرکت می‌ریزد.
banker-for-jail = { $name } برای جفت می‌ریزد.
banker-for-utility = { $name } برای اجاره دوباره می‌ریزد.
banker-for-match = { $name } برای مسابقه { $count } تاس می‌ریزد.
banker-for-tie = مساوی شد! { $name } دوباره { $count } تاس می‌ریزد.
banker-die = تاس { $nth } از { $count }
banker-clear = از اول
banker-card = کدام کارت { $deck } آمد؟

# A trade that is being drafted.

trade-discard = پاک کردن
trade-continue = ادامهٔ معامله
trade-look = نگاهی به صفحه؛ معامله پاک نمی‌شود
trade-rent-of = در { $square } { $amount }
trade-rents = { $rents } اجاره خواهید گرفت.
trade-mortgaged = { $deeds } در رهن است: اجاره ندارد و همان اول { $amount } بهره می‌دهید.
trade-price-ask = با چه قیمتی قبول است؟
trade-price-wants = اگر { $amount } سر بدهید، { $name } قبول می‌کند.
trade-price-pays = { $name } قبول می‌کند و { $amount } هم می‌دهد.
trade-price-even = { $name } سربه‌سر قبول می‌کند.
trade-price-changed = اوضاع عوض شده و قیمت { $name } هم.
trade-price-no = { $name } با همهٔ پولتان هم راضی نمی‌شود.
trade-price-no-sale = { $name } خریدار نیست.
trade-price-random = { $name } شانسی جواب می‌دهد و قیمتی ندارد.
trade-no-sets = هنوز کسی مجموعهٔ کامل ندارد. وقت معامله است.
trade-suggest = پیدا کردن معامله

holdings-gone = واگذار شد
