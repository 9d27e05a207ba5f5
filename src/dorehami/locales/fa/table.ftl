# Around the board. Where a message has $you, it is "yes" when $name is the reader.

table-edition-monopoly = مونوپولی { $edition }
table-edition-championspoly = چمپیونزپولی
table-comma = {"، "}
table-you = شما
table-you-object = شما
table-bank = بانک
table-pot = صندوق { $rest }
table-players = بازیکن‌ها
table-turn = نوبت
table-your-turn = نوبت شما
table-many-events = … و { $count } اتفاق دیگر در همین یک حرکت …
table-winner = برنده
table-is-you = شما
table-is-bot = ربات
table-is-stand-in = ربات به جایش بازی می‌کند
table-is-out = حذف شد
table-is-jailed = در { $jail }
table-is-benched = نیمکت‌نشین
table-cups-held = { $count } جام از { $target }، و { $stars } ژتون ستاره
table-title-nudge = نوبت شماست! { $title }
table-game-clock = وقت باقی‌ماندهٔ بازی
table-decision-clock = وقت باقی‌مانده برای این تصمیم
table-minutes = { $minutes } دقیقه
table-last-turn = نوبت آخر
table-waiting = بازی منتظر شماست
table-see-rule = قانونش را ببینید
table-tab-build = ساخت
table-tab-sell = فروش
table-tab-mortgage = رهن
table-tab-trade = معامله
table-tab-clubs = باشگاه‌ها
table-tab-cups = جام‌ها
table-badge-build = الان می‌توانید بسازید.
table-badge-trade = یک پیشنهاد منتظر جواب است.

board-squares = صفحهٔ بازی. با کلیدهای جهت‌دار در آن بگردید.
board-here = { $name } اینجاست
board-face = { $face }
board-bus = اتوبوس
board-mister = آقای مونوپولی
board-replay = تاس دوباره
board-to-come = ؟
board-leads = پیشتاز
board-wins = قهرمان
board-lifts = { $name } جام را بالای سر برد!
board-deal = معامله جوش خورد!
board-gets = { $goods } گرفت

deed-owner = مال { $name }
deed-price = قیمت { $amount }
deed-buildings =
    { $level ->
        [5] هتل
       *[other] { $level } خانه
    }
deed-stars = { $count } ستاره
deed-mortgaged = در رهن
deed-rent = اجاره
deed-whole-set = با مجموعهٔ کامل
deed-each-house = هر خانه
deed-mortgage = رهن
deed-sale = فروش به بانک
deed-times-roll = { $times } برابر تاس
deed-owning-station = با { $count } تا
deed-owning-utility = با { $count } شرکت
deed-prize = جایزه
deed-fee = ورودی
deed-stakes = جایزه { $prize }، ورودی { $fee }
deed-open-to-all = برای همهٔ باشگاه‌ها
deed-open-to-sets = برای باشگاه‌های { $sets }
deed-open-to-stars = { $ratings ->
    [1] برای باشگاه‌های { $least } ستاره
   *[other] برای باشگاه‌های { $least } تا { $most } ستاره
}
deed-open-to-both = { $ratings ->
    [1] برای باشگاه‌های { $least } ستارهٔ { $sets }
   *[other] برای باشگاه‌های { $least } تا { $most } ستارهٔ { $sets }
}
deed-about-start = هر بار که به اینجا برسید یا از آن بگذرید، { $amount } حقوق می‌گیرید.
deed-about-card = یک کارت بکشید و هر چه گفت همان کنید.
deed-about-tax = باید { $amount } بپردازید.
deed-about-jail = اگر زندانی نباشید، فقط به ملاقات آمده‌اید. جریمهٔ آزادی { $amount } است.
deed-about-go-to-jail = یکراست به { $square } می‌روید و حقوق هم نمی‌گیرید.
deed-about-rest = اینجا خبری نیست؛ نفسی تازه کنید.
deed-about-pot = هر کس به اینجا برسد پول صندوق را می‌برد: { $amount }
deed-about-locker-room = نوبت بعد روی نیمکت می‌مانید، مگر اینکه { $amount } بپردازید.

# For a card whose edition gives it no text.
card-advance =
    { $by ->
        [steps] { $steps } قدم جلو بروید.
       *[to] تا { $square } جلو بروید.
    }
card-back =
    { $by ->
        [to] تا { $square } به عقب برگردید.
       *[steps] { $steps } قدم به عقب برگردید.
    }
card-next-station =
    { $times ->
        [1] به ایستگاه بعدی بروید.
       *[other] به ایستگاه بعدی بروید. اگر صاحب دارد، { $times } برابر اجاره بدهید.
    }
card-next-utility = به شرکت خدماتی بعدی بروید. اگر صاحب دارد، تاس بریزید و { $times } برابرش را بدهید.
card-next-cup = تا جام بعدی جلو بروید.
card-collect = { $amount } از بانک بگیرید.
card-pay = { $amount } بپردازید.
card-collect-each = از هر بازیکن { $amount } بگیرید.
card-pay-each = به هر بازیکن { $amount } بدهید.
card-repairs = وقت تعمیرات است: برای هر خانه { $house } و برای هر هتل { $hotel } بپردازید.
card-pay-per-club = برای هر باشگاهتان { $amount } بپردازید.
card-go-to-jail = یکراست به { $square } بروید.
card-go-to-locker-room = یکراست به { $square } بروید.
card-jail-card = این کارت را نگه دارید تا رایگان از { $square } آزاد شوید.
card-gain-star = یک ژتون ستاره بگیرید.

holdings-of-monopoly =
    { $you ->
        [yes] املاک من
       *[no] املاک { $name }
    }
holdings-of-championspoly =
    { $you ->
        [yes] باشگاه‌های من
       *[no] باشگاه‌های { $name }
    }
holdings-none-monopoly = هنوز ملکی نیست.
holdings-none-championspoly = هنوز باشگاهی نیست.
holdings-rent = اجاره { $amount }
holdings-build =
    { $level ->
        [4] هتل
       *[other] یک خانه
    }
holdings-place = همین‌جا
holdings-sell = فروش
holdings-mortgage = رهن
holdings-unmortgage = فک رهن
holdings-built = ساخته
holdings-whole-set = کل مجموعهٔ { $set }
holdings-about-build = با یک لمس، همهٔ مجموعه یکنواخت ساخته می‌شود. بانک { $houses } خانه و { $hotels } هتل دارد.
holdings-about-sell-monopoly = بانک هر ساختمان را نصف قیمت می‌خرد. باید از کل مجموعه یکنواخت بفروشید.
holdings-about-sell-championspoly = بانک باشگاه را نصف قیمت می‌خرد و دوباره برای فروش می‌گذارد.
holdings-about-mortgage = با رهن نصف قیمت را می‌گیرید، ولی اجاره قطع می‌شود. فک رهن { $percent } درصد گران‌تر است.
holdings-about-cups = هر کس زودتر { $count } جام را هم‌زمان داشته باشد برنده است.
holdings-eligible = شما با { $clubs } شرکت می‌کنید
holdings-total-cash = پول نقد
holdings-total-raisable = قابل نقد کردن
holdings-total-worth = کل دارایی
holdings-total-cards = کارت آزادی
holdings-total-stars = ژتون ستاره
holdings-total-cups = جام‌ها
holdings-total-bank = در بانک
holdings-stock-monopoly = { $houses } خانه، { $hotels } هتل
holdings-stock-championspoly = { $stars } ژتون ستاره
holdings-plan = جور کردن پول
holdings-about-plan = آنچه علامت خورده کمترین ضرر را دارد. هر طور خواستید عوضش کنید.
holdings-plan-short = هنوز { $amount } کم دارید.
holdings-plan-enough = بعد از پرداخت، { $amount } برایتان می‌ماند.
holdings-raise = جور کردن { $amount }
holdings-step-mortgage = رهن
holdings-step-sell-monopoly = فروش یک ساختمان
holdings-step-sell-championspoly = فروش به بانک

trade-partner = طرف معامله
trade-with-player = معامله با { $name }
trade-give = می‌دهید
trade-get = می‌گیرید
trade-locked = خانه دارد
trade-key = تکمیل مجموعه
trade-face = به قیمت سند: { $amount }
trade-token-name-monopoly = کارت آزادی
trade-token-name-championspoly = ژتون ستاره
trade-tokens-monopoly = { $count } کارت آزادی
trade-tokens-championspoly = { $count } ژتون ستاره
trade-deeds = { $count } سند
trade-cash = { $amount } پول نقد
trade-nothing = هیچ
trade-cash-give = پول می‌دهم
trade-cash-none = بدون پول
trade-cash-get = پول می‌گیرم
trade-balance = موجودی { $name }: { $amount }
trade-choose = علامت بزنید که چه می‌دهید و چه می‌گیرید.
trade-terms = { $give } در برابر { $get }
trade-completes-yours = مجموعهٔ { $set } شما کامل می‌شود.
trade-completes-theirs = مجموعهٔ { $set } { $name } کامل می‌شود.
trade-breaks-yours = مجموعهٔ { $set } شما ناقص می‌شود.
trade-stations = { $count } ایستگاه خواهید داشت، هر کدام با اجارهٔ { $amount }.
trade-send = فرستادن به { $name }
trade-offered = { $name } برای { $other } پیشنهادی دارد
trade-awaited = منتظر جواب { $other } هستید
trade-see = دیدن
trade-see-newer = دیدن پیشنهاد تازه
trade-from = پیشنهاد { $name }
trade-to = پیشنهاد شما به { $name }
trade-between = پیشنهاد { $name } به { $other }
trade-accept = قبول
trade-counter = چانه زدن
trade-reject = رد
trade-amend = تغییر
trade-withdraw = پس گرفتن
trade-added = اضافه شد
trade-removed = حذف شد
trade-was = قبلاً { $before }

story-title = داستان بازی
story-failed = نمودار و لحظه‌های بازی باز نشد. { $reason }
story-winner =
    { $you ->
        [yes] شما بردید!
       *[no] { $name } برد!
    }
story-winners = { $names } با هم بردند!
story-ending-bankruptcy = دیگر رقیبی در بازی نمانده.
story-ending-cups = ویترین جام‌ها پر شد.
story-ending-time = وقت تمام شد و هر که جلوتر بود برد.
story-length = { $turns } نوبت در { $minutes } دقیقه
story-cups = { $count } جام
story-standings-note = عددها کل دارایی است: پول نقد و هر چه بازیکن دارد.
story-worth = دارایی‌ها، نوبت به نوبت
story-peak = اوج: { $amount }
story-turn = نوبت { $turn }
story-moment-first-deed = اولین سند
story-moment-trade = بزرگ‌ترین معامله
story-moment-first-house = اولین خانه
story-moment-first-hotel = اولین هتل
story-moment-auction = داغ‌ترین مزایده
story-moment-rent = سنگین‌ترین اجاره
story-moment-cup = قهرمانی
story-moment-out = خداحافظی
story-extend-title = زود تمام شد! تا { $cups } جام ادامه می‌دهید؟
story-extend = وقت اضافه
story-finish = همین کافی است
story-host-decides = میزبان هنوز می‌تواند بازی را تا { $cups } جام ادامه دهد.

odds-title = نقشهٔ شانس صفحه
odds-legend = از هر ۱۰۰ بار تاس، چند بار به اینجا می‌رسید
odds-rare = کم
odds-often = زیاد
odds-chance = { $percent }٪
odds-column-level = وضعیت
odds-column-rent = اجاره در هر نوبت رقیب
odds-column-payback = نوبت تا برگشت سرمایه
odds-level-bare = سند تنها
odds-level-set = مجموعهٔ کامل
odds-level-hotel = هتل
odds-level-owned = { $number } تا از این نوع
odds-never = هیچ‌وقت
odds-about-monopoly = این‌ها میانگین بلندمدت‌اند و از روی همین صفحه و کارت‌هایش حساب شده‌اند؛ بدون تاس سرعتی و با این فرض که همه زود از زندان بیرون می‌آیند. منظور از نوبت، نوبت رقیب‌هاست.
odds-about-championspoly = این‌ها میانگین بلندمدت‌اند و از روی همین صفحه و کارت‌هایش حساب شده‌اند؛ فقط اجاره، بدون جایزهٔ جام‌ها. منظور از نوبت، نوبت رقیب‌هاست.
