# The page that `dorehami simulate --report` writes.

report-percent = { $value }٪
report-share = { $value }٪ ({ $low } تا { $high })
report-turns = { $value } ({ $low } تا { $high })
report-points = { $value } واحد درصد ({ $low } تا { $high })
report-comma = {"، "}
report-against = در برابر
report-with = { $name } با { $options }
report-about = { $runs ->
    [1] { $games } بازی
   *[other] هر کدام { $games } بازی
} میان ربات‌های { $bots }، با چرخاندن ترتیب نشستن و بذر تصادفی { $seed }. عددهای داخل پرانتز و خط‌های روی نمودار بازهٔ اطمینان ۹۵ درصدند. آدم‌ها مثل ربات‌ها بازی نمی‌کنند، پس این عددها فقط راهنما هستند.
report-bot = { $label ->
    [random] شانسی
    [easy] آسان
    [medium] متوسط
    [hard] سخت
   *[other] { $label }
}
report-place = { $label ->
    [1] نفر اول
    [2] نفر دوم
    [3] نفر سوم
    [4] نفر چهارم
    [5] نفر پنجم
    [6] نفر ششم
    [7] نفر هفتم
   *[8] نفر هشتم
}
report-ending = { $label ->
    [bankruptcy] ورشکستگی
    [cups] جام‌ها
    [time] پایان وقت
   *[unfinished] ناتمام
}

report-changes = چه چیزی عوض می‌شود
report-changes-about = هر نتیجه دربارهٔ «{ $after }» است، در مقایسه با «{ $before }».
report-difference = تفاوت
report-verdict = نتیجه
report-change-median = تعداد نوبت‌های یک بازی معمولی (میانه)
report-change-most = نوبت‌های لازم برای پایان نُه بازی از ده بازی
report-change-ending = پایان بازی: { report-ending }
report-change-place = بردهای { report-place }
report-verdict-longer = طولانی‌تر
report-verdict-shorter = کوتاه‌تر
report-verdict-more = بیشتر
report-verdict-fewer = کمتر
report-verdict-none = تفاوت روشنی ندارد

report-warnings = هشدارها
report-no-warnings = هشداری نیست: طول بازی، پایان‌ها، ترتیب شروع و سندها همه در حد معقول‌اند.
report-warning-few-games = با { $games } بازی فقط ایرادهای خیلی بزرگ پیدا می‌شود. دست‌کم ۱٬۰۰۰ بازی را امتحان کنید.
report-warning-short = بازی‌ها کوتاه‌اند: نیمی از آن‌ها تا نوبت { $turns }، یعنی در حدود { $minutes } دقیقه، تمام می‌شوند.
report-warning-long = بازی‌ها طولانی‌اند: نیمی از آن‌ها از { $turns } نوبت، یعنی حدود { $minutes } دقیقه، بیشتر طول می‌کشند.
report-warning-never-ends = بعضی بازی‌ها تمام نمی‌شوند: { $share } بعد از { $rounds } دور متوقف شدند. با اجارهٔ بیشتر یا حقوق کمتر تمام می‌شوند.
report-warning-clock = خیلی از بازی‌ها با پایان وقت تمام می‌شوند: { $share }.
report-warning-few-cups = فقط { $share } از بازی‌ها با جام برده می‌شود.
report-warning-favoured = بازی به سود { report-place } است: { $share } از بازی‌ها را می‌برد، در حالی که سهم عادلانه { $fair } است.
report-warning-held-back = بازی به زیان { report-place } است: { $share } از بازی‌ها را می‌برد، در حالی که سهم عادلانه { $fair } است.
report-holds = { $kind ->
    [sets] در آن بسازد
   *[clubs] آخر بازی صاحبش باشد
}
report-warning-unused = «{ $label }»: کم پیش می‌آید کسی { report-holds }؛ فقط در { $games } بازی.
report-warning-strong = «{ $label }» خیلی قوی است: هر کس { report-holds } { $share } از بازی‌ها را می‌برد، در حالی که میانگین صفحه { $fair } است.
report-warning-weak = «{ $label }» خیلی ضعیف است: هر کس { report-holds } { $share } از بازی‌ها را می‌برد، در حالی که میانگین صفحه { $fair } است.
report-warning-idle-cup = «{ $label }» تقریباً بی‌اثر است: فقط در { $share } از بازی‌ها دست برنده است.

report-length = طول بازی
report-median = یک بازی معمولی (میانه) { $turns } نوبت طول می‌کشد: اگر هر نوبت { $seconds } ثانیه باشد، حدود { $minutes } دقیقه.
report-histogram = سهم بازی‌ها بر حسب تعداد نوبت
report-histogram-bar = از نوبت { $label }: { $share }
report-histogram-axis = نوبت
report-of-games = از { $games } بازی
report-never = هیچ‌وقت
report-endings = پایان بازی‌ها
report-start-order = بردها بر حسب ترتیب شروع
report-fair-line = خط‌چین سهم عادلانه را نشان می‌دهد.
report-bots = بردهای هر ربات
report-sets = کدام مجموعه‌ها بازی را می‌برند
report-sets-about = اولین کسی که در هر مجموعه ساخته، چند درصد از آن بازی‌ها را برده است. خط‌چین شانس هر بازیکن در شروع بازی است. کسی که جلوتر است بیشتر می‌سازد، پس میله‌ها را با هم مقایسه کنید.
report-clubs = کدام باشگاه‌ها بازی را می‌برند
report-clubs-about = کسی که آخر بازی صاحب هر باشگاه بوده، چند درصد از آن بازی‌ها را برده است. خط‌چین شانس هر بازیکن در شروع بازی است. کسی که جلوتر است بیشتر می‌خرد، پس میله‌ها را با هم مقایسه کنید.
report-cups = کدام جام‌ها دست برنده است
