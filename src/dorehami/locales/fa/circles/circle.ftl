circle-title = دوره‌ها
circle-private = این دوره خصوصی است
circle-new = ساختن دوره
circle-make = بساز
circle-name = اسم دوره
circle-row-note = جدول، بازی‌ها و اعضا
circle-nameless = عضو سابق

circle-tonight = بازی امشب
circle-join-tonight = بنشین سر میز
circle-table-open = میز امشب باز است
circle-under-way = یک بازی در جریان است
circle-who-plays = چه کسانی بازی می‌کنند؟
circle-need-two = دست‌کم دو نفر را انتخاب کنید
circle-seating-order = نوبت‌ها به ترتیب انتخاب اسم‌هاست.
circle-seat-here = دیگر چه کسی با همین گوشی بازی می‌کند؟
circle-count-in = این بازی در { $name } حساب شود
circle-counts = در { $name } حساب می‌شود
circle-counted = در { $name } ثبت شد
circle-will-count = بعد از ارسال در { $name } ثبت می‌شود
circle-unsent = { $count } بازی روی این گوشی مانده و با وصل شدن اینترنت ثبت می‌شود.
circle-too-long = یکی از بازی‌ها برای ارسال زیادی طولانی بود و در دوره ثبت نشد.
circle-refused = یکی از بازی‌ها خوانده نشد و در دوره ثبت نشد.
circle-not-counted = در { $name } ثبت نشد

circle-season = فصل { $number }
circle-season-of = فصل { $number }: { $span }
circle-season-before = فصل قبل
circle-season-after = فصل بعد
circle-since = از { $from }
circle-span = { $from } تا { $to }
circle-no-games = این فصل هنوز بازی ندارد
circle-ahead = { $count ->
    [1] { $names } صدرنشین است
   *[other] { $names } صدرنشین‌اند
}
circle-champion = { $count ->
    [1] { $names } قهرمان شد
   *[other] { $names } قهرمان شدند
}
circle-empty = یک دست با هم بازی کنید تا نتیجه‌اش اینجا بیاید.
circle-tab-table = جدول
circle-tab-games = بازی‌ها
circle-tab-members = اعضا
circle-place = رتبه
circle-player = بازیکن
circle-games = بازی
circle-wins = برد
circle-rating = ریتینگ
circle-points = امتیاز
circle-points-note = به‌ازای هر عضوی که از او جلو بیفتید یک امتیاز می‌گیرید، و برای تساوی نیم امتیاز. برای دیدن نتایج رودررو روی اسم‌ها بزنید.
circle-points-and-wins = { $points } امتیاز، { $wins } برد
circle-play = بهترین بازی، منهای شانس
circle-play-note = یعنی هر کس به‌طور میانگین چقدر بهتر از آنچه تاس برایش آورده نتیجه گرفته است. بعد از چند بازی دقیق‌تر می‌شود.
circle-play-waiting = بعد از تحلیل اولین بازی اینجا پر می‌شود.
circle-records = رکوردها
circle-record-rent = سنگین‌ترین اجاره
circle-record-comeback = بهترین بازگشت
circle-rent-by = { $name } { $amount } اجاره خواست
circle-comeback-by = احتمال برد { $name } تا { $chance } پایین آمد، ولی آخرش برد

circle-game-on = { $game }، { $date }
circle-earlier = بازی‌های قبلی
circle-strike = خط زدن این بازی
circle-strike-note = دیگر حساب نمی‌شود. می‌شود برش گرداند.
circle-unstrike = این بازی دوباره حساب شود
circle-struck = خط‌خورده
circle-picture = عکس نتیجه
circle-picture-send = فرستادن عکس نتیجه
circle-save-picture = ذخیرهٔ عکس

circle-not-played = در این فصل بازی نکرده است.
circle-nth = { $place ->
    [1] اول
    [2] دوم
    [3] سوم
    [4] چهارم
    [5] پنجم
    [6] ششم
    [7] هفتم
   *[8] هشتم
}
circle-times = { $count } بار
circle-rating-in = ریتینگ { $game }
circle-head-to-head = رودررو
circle-ahead-and-behind = { $ahead } برد، { $behind } باخت
circle-keeper = گرداننده
circle-no-phone = بدون گوشی
circle-add = افزودن عضو
circle-add-note = فقط یک اسم؛ گوشی لازم ندارد
circle-rename-member = تغییر اسم
circle-merge-with = یکی کردن با عضو دیگر
circle-merge-why = برای کسی که اینجا دو اسم دارد
circle-merge-who = { $name } با چه کسی یکی شود؟
circle-merge = یکی کن
circle-merge-ask = { $name } و { $other } یک نفرند؟
circle-merge-note = بازی‌های هر دو به اسم { $other } حساب می‌شود. این کار برگشت ندارد.
circle-hand-over = سپردن دوره به او
circle-hand-over-ask = { $name } گردانندهٔ دوره شود؟
circle-hand-over-note = شما عضو عادی می‌مانید.
circle-remove = حذف از دوره
circle-remove-ask = { $name } از دوره حذف شود؟
circle-remove-note = { $phone ->
    [true] از جدول این فصل بیرون می‌رود و امتیاز بقیه سر جایش می‌ماند. با لینک دوره می‌تواند برگردد، پس لینک را هم عوض کنید.
   *[false] از جدول این فصل بیرون می‌رود و امتیاز بقیه سر جایش می‌ماند. اگر همین اسم را دوباره اضافه کنید، نتایجش برمی‌گردد.
}

circle-invite = دعوت
circle-invite-note = هر کس این لینک را داشته باشد می‌تواند عضو دوره شود.
circle-invite-text = به دورهٔ ما بیایید: { $name }
circle-no-link = لینک دوره روی این دستگاه نیست. آن را از گرداننده یا یکی از اعضا بگیرید و یک بار همین‌جا باز کنید.
circle-no-link-keeper = لینک دوره روی این دستگاه نیست. اگر در پیام‌هایتان هست، یک بار همین‌جا بازش کنید. وگرنه «عوض کردن لینک» را بزنید؛ اعضا عضو می‌مانند.
circle-one-phone = دوره فقط روی همین گوشی است. از صفحهٔ اول می‌توانید آن را همراه بازی‌ها در یک فایل ذخیره کنید.
circle-file-added = { $names } به دوره‌هایتان اضافه شد.
circle-file-kept = جدول { $names } همان جدول این گوشی می‌ماند و بازی‌های فایل هم در آن حساب می‌شود.
circle-file-own-page = «صفحهٔ من» همان صفحهٔ این گوشی می‌ماند.
circle-file-elsewhere = دوره‌های این فایل باز نشد، چون فقط در سایتِ بدون سرور باز می‌شود. فایل را نگه دارید.
circle-invited = به این دوره دعوت شده‌اید.
circle-are-you = شما یکی از این‌ها هستید؟
circle-join = عضو می‌شوم
circle-member-elsewhere = با دستگاه دیگری عضو هستید؟ به‌جای این، لینک خصوصی خودتان را اینجا باز کنید.
circle-usual = صفحه و قوانین همیشگی
circle-rename = تغییر اسم دوره
circle-replace-link = عوض کردن لینک
circle-replace-link-ask = لینک دوره عوض شود؟
circle-replace-link-note = لینک قبلی از کار می‌افتد. اعضا عضو می‌مانند.
circle-end-season = پایان فصل
circle-end-season-ask = این فصل تمام شود؟
circle-end-season-note = صدرنشین قهرمان می‌شود. این فصل نگه داشته می‌شود و فصل تازه از صفر شروع می‌شود.
circle-leave = ترک دوره
circle-leave-ask = از این دوره می‌روید؟
circle-leave-note = با لینک دوره می‌توانید برگردید و نتایجتان هم برمی‌گردد.
circle-delete = حذف دوره
circle-delete-ask = این دوره حذف شود؟
circle-delete-note = همهٔ فصل‌هایش برای همهٔ اعضا پاک می‌شود. این کار برگشت ندارد.
