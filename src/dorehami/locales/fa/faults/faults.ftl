# What can be wrong with an edition. A fault's message is `fault-` and its code. It stands after the name of
# its field or file, and is followed by `fault-near` if its data has a $near.

fault-place-line = خط { $at }
fault-place-row = ردیف { $at }
fault-place-cell = سلول { $at }
fault-near = (منظورتان «{ $near }» است؟)
fault-found = { $type ->
    [text] «{ $found }»
    [huge] عددی به این بزرگی
    [list] یک فهرست
    [table] یک جدول
    [nothing] خالی
   *[other] { $found }
}
fault-kind = { $kind ->
    [start] شروع
    [card] کارت
    [rest] استراحت
    [tax] مالیات
    [bonus] پاداش
    [street] خیابان
    [station] ایستگاه
    [utility] شرکت
    [jail] زندان
    [go-to-jail] برو به زندان
    [club] باشگاه
    [cup] جام
    [locker-room] رختکن
    [go-to-locker-room] برو به رختکن
   *[other] { $kind }
}
fault-items = { $items ->
    [squares] خانه
    [cards] کارت
    [numbers] عدد
    [languages] زبان
   *[ids] شناسه
}
fault-too-many-faults = بررسی بعد از { $most } ایراد متوقف شد

# The file as a whole.
fault-not-a-path = نام یکی از صفحه‌های آماده یا مسیر یک فایل را بدهید
fault-unknown-edition = صفحهٔ { $name } پیدا نشد: نه فایلی به این نام هست، نه یکی از این‌هاست: { $known }
fault-unreadable-file = فایل خوانده نشد: { $reason }
fault-file-too-large = حجم فایل نباید از { $most } کیلوبایت بیشتر باشد
fault-empty-file = فایل خالی است
fault-not-unicode = این فایل نه متن یونیکد است و نه فایل اکسل. اگر TOML یا CSV است، آن را دوباره به‌صورت یونیکد ذخیره کنید (در اکسل: «{ "CSV UTF-8" }»)
fault-old-excel = این فایل اکسل قدیمی یا رمزدار است. آن را بدون رمز و با قالب xlsx ذخیره کنید
fault-damaged-workbook = این فایل xlsx یا ods نیست، یا خراب شده است. آن را دوباره با قالب xlsx ذخیره کنید
fault-unpacks-too-large = محتوای فایل بیشتر از { $most } مگابایت است. جدول را در یک فایل تازه کپی کنید
fault-too-many-formatted-cells = فایل، با سلول‌های خالیِ قالب‌دار، بیش از حد سلول دارد. جدول را در یک فایل تازه کپی کنید
fault-too-many-characters = سلول‌ها روی هم بیشتر از { $most } حرف دارند
fault-too-many-rows = جدول بیشتر از { $most } ردیف دارد
fault-too-many-data-rows = جدول بیشتر از { $most } ردیف داده دارد
fault-too-many-cells = جدول بیشتر از { $most } سلول پُر دارد
fault-too-many-entries = فایل بیشتر از { $most } کلید و مقدار دارد
fault-nested-too-deep = فایل بیشتر از { $most } لایهٔ تودرتو دارد
fault-open-quote = یکی از سلول‌ها بیشتر از { $most } حرف دارد. گیومه‌اش را ببندید
fault-not-toml = این فایل TOML درستی نیست: { $reason }
fault-toml-syntax = { $hint ->
    [comma] TOML در ستون { $column } ایراد دارد: { $reason } (در فهرست، عدد را بدون ویرگولِ هزارگان بنویسید)
    [quotes] TOML در ستون { $column } ایراد دارد: { $reason } (متن را میان دو گیومهٔ سادهٔ " بگذارید)
   *[none] TOML در ستون { $column } ایراد دارد: { $reason }
}
fault-json-syntax = JSON در ستون { $column } ایراد دارد: { $reason }
fault-newer-format = قالب { fault-found } از این نسخهٔ دورهمی تازه‌تر است، که قالب { $most } را می‌خواند. برنامه را به‌روز کنید
fault-altered = با آنچه دورهمی نوشته بود فرق دارد
fault-edition-too-large = این صفحه با همهٔ نام‌ها و متن‌هایش { $kilobytes } کیلوبایت است و نباید از { $most } بیشتر باشد. متن‌ها را کوتاه کنید، یا از کارت‌ها و زبان‌ها کم کنید

# A sheet's rows and cells.
fault-no-header = ردیف سرستون‌ها، با ستون‌های «بخش» (section) و «نوع» (kind)، پیدا نشد. کار را از یکی از جدول‌های آمادهٔ دورهمی شروع کنید
fault-misspelt-column = ستون { fault-found } را نمی‌شناسیم
fault-column-twice = ستون { fault-found } دو بار آمده است
fault-unknown-section = بخشی به نام { fault-found } نداریم. یکی از این‌ها را بنویسید: { $known }
fault-edition-row = جدول باید دقیقاً یک ردیف از بخش edition داشته باشد، با نام، بازی و قالب
fault-card-without-deck = دستهٔ این کارت را بنویسید
fault-row-without-id = این ردیف شناسه ندارد
fault-id-twice = { fault-found } دو بار آمده است
fault-amount-row = این ردیف باید فقط شناسه و مبلغ داشته باشد
fault-square-ids = در ستون شناسه، خانه‌ها را از ۰ تا { $last } و بدون تکرار شماره بزنید یا همه را خالی بگذارید. شمارهٔ این خانه { fault-found } است
fault-no-such-id = شمارهٔ هیچ خانه‌ای در ستون شناسه { fault-found } نیست
fault-plain-and-by-language = یا ستون «{ $key }» را پر کنید یا ستون‌های هر زبانش را، نه هر دو را
fault-date-or-truth = این سلول به تاریخ یا «درست و نادرست» تبدیل شده است. قالبش را «متن» کنید و دوباره بنویسید
fault-formula-without-result = نتیجهٔ این فرمول ذخیره نشده است. فایل را باز کنید و دوباره ذخیره کنید
fault-failed-formula = فرمول این سلول خطای { fault-found } داده است. درستش کنید یا مقدار را خودتان بنویسید

# One value.
fault-missing = نباید خالی بماند
fault-missing-either = یکی از { $key } و { $other } را بنویسید
fault-not-together = نمی‌تواند همراه با { $key } بیاید
fault-given-twice = دو بار آمده است
fault-unknown-key = این کلید اینجا معنی ندارد (کلیدهای مجاز: { $known })
fault-misspelt-key = این کلید را نمی‌شناسیم
fault-too-many-keys = باید حداکثر { $most } کلید داشته باشد، نه { $count } تا
fault-not-a-table = باید جدولی از کلیدها و مقدارها باشد، نه { fault-found }
fault-not-a-list = باید فهرستی از چند { fault-items } باشد، نه { fault-found }
fault-wrong-count = باید { $most } { fault-items } داشته باشد، نه { $count } تا
fault-count-out-of-range = باید از { $least } تا { $most } { fault-items } داشته باشد، نه { $count } تا
fault-not-a-number = باید عدد صحیح باشد، نه { fault-found }
fault-ambiguous-number = معلوم نیست نقطهٔ { fault-found } جداکنندهٔ هزارگان است یا ممیز. عدد را بدون نقطه بنویسید
fault-out-of-range = باید از { $least } تا { $most } باشد، نه { fault-found }
fault-not-in-notes = باید مضربی از کوچک‌ترین اسکناس، یعنی { $note }، باشد، نه { fault-found }
fault-not-text = باید متنی میان گیومه باشد، نه { fault-found }
fault-wrong-length = باید از ۱ تا { $most } حرف داشته باشد، نه { $count } تا
fault-control-character = { fault-found } نویسهٔ کنترلی دارد. آن را دوباره بنویسید
fault-comma-in-id = شناسهٔ { fault-found } نباید ویرگول داشته باشد یا چندخطی باشد
fault-not-a-language = باید کد یک زبان باشد، مثل fa یا en، نه { fault-found }
fault-unknown-word = { fault-found } را نمی‌شناسیم. یکی از این‌ها را بنویسید: { $known }
fault-unknown-colour = رنگ { fault-found } را نمی‌شناسیم. نام رنگی مثل «قرمز» یا «آبی روشن» را بنویسید، یا کدش را به شکل { "#rrggbb" }
fault-not-a-kit = پیراهن { fault-found } را نمی‌شناسیم. یک یا دو رنگ بنویسید ({ $colours })، و بعد از دو رنگ اگر خواستید یک طرح ({ $patterns })
fault-no-such-square = خانه‌ای به نام { fault-found } نداریم
fault-ambiguous-square = نام چند خانه { fault-found } است ({ $squares }). شمارهٔ یکی را بنویسید

# The board.
fault-first-not-start = اولین خانه باید «شروع» باشد، نه «{ fault-kind }»
fault-second-of-kind = هر صفحه فقط یک «{ fault-kind }» دارد، و آن خانهٔ { $square } است
fault-no-jail = صفحه خانهٔ «زندان» ندارد، ولی با جفت‌های پشت سر هم باید به زندان رفت
fault-nothing-to-buy = در این صفحه چیزی برای خریدن نیست
fault-needs-kind = به خانهٔ «{ fault-kind }» نیاز دارد و صفحه چنین خانه‌ای ندارد
fault-too-few-rents = صفحه { $least } { fault-kind } دارد، پس اینجا هم { $least } عدد لازم است، نه { $count } تا
fault-group-is-a-kind = { fault-found } نام یکی از نوع‌های خانه است. شناسهٔ دیگری انتخاب کنید
fault-empty-group = هیچ خانه‌ای در گروه { fault-found } نیست
fault-no-such-deck = دسته‌ای به نام { fault-found } نداریم
fault-only-jail-cards = این دسته فقط کارت آزادی دارد و وقتی بازیکن‌ها آن‌ها را بردارند خالی می‌ماند
fault-card-twice = { fault-found } در این دسته دو بار آمده است
fault-past-the-board = در صفحه‌ای با { $count } خانه باید حداکثر { $most } باشد، نه { fault-found }
fault-endless-loop = کارت‌های این دسته بازیکن را در دوری بی‌پایان می‌اندازند (خانه‌های کارت: { $squares })
fault-endless-rolls = ممکن است نوبت هرگز تمام نشود، چون هر تاس یک تاس دیگر جایزه می‌دهد (خانه‌های کارت: { $squares })
fault-long-chain = { $count } کارت این دسته به خانهٔ کارت می‌رسد، پس در یک حرکت ممکن است زنجیره‌ای از { $draws } کارت کشیده شود. زنجیره نباید از { $most } کارت بلندتر باشد؛ کارت‌های کمتری را به خانهٔ کارت بفرستید
fault-very-long-chain = { $count } کارت این دسته به خانهٔ کارت می‌رسد، پس در یک حرکت ممکن است زنجیره‌ای از یک میلیون کارت یا بیشتر کشیده شود. زنجیره نباید از { $most } کارت بلندتر باشد؛ کارت‌های کمتری را به خانهٔ کارت بفرستید
fault-too-few-stars = باید دست‌کم { $least } باشد تا در شروع بازی به { $players } بازیکن برسد
fault-too-little-cash = باید دست‌کم { $least } باشد، چون با { $players } بازیکن همین‌قدر از آن کم می‌شود
fault-stars-out-of-order = اول کمترین تعداد ستاره را بنویسید و بعد بیشترین را
fault-cup-without-clubs = هیچ باشگاهی نمی‌تواند در این جام شرکت کند
fault-cup-with-one-club = فقط یک باشگاه می‌تواند در این جام شرکت کند، ولی مسابقه دو باشگاه می‌خواهد
fault-too-few-cups = برای بردن { $least } جام لازم است، ولی صفحه { $count } جام دارد. جام اضافه کنید یا این عدد را کم کنید
fault-not-a-club = خانهٔ { $square } باشگاه نیست
fault-club-twice = باشگاهِ خانهٔ { $square } دو بار آمده است

# Warnings. The board can be played in spite of them.
fault-column-left-out = ستون { fault-found } را نمی‌شناسیم و کنار گذاشته شد
fault-column-repeated = ستون { fault-found } کنار گذاشته شد، چون «{ $key }» در ستون دیگری آمده است
fault-column-unreadable = ستون { fault-found } کنار گذاشته شد، چون اگر «{ $key }» خوانده شود جدول ایراد پیدا می‌کند
fault-column-without-heading = ستون { $column } سرستون ندارد و کنار گذاشته شد
fault-label-of-another = { fault-found } برچسب خانهٔ { $labelled } است و مقصد همان‌جاست، هرچند حالا خانهٔ { $named } این نام را دارد
fault-lost-letters = حرف‌های { $count } نام یا متن هنگام ذخیره از دست رفته است، مثل «{ $text }». آن‌ها را دوباره بنویسید و فایل را با قالب xlsx یا «{ "CSV UTF-8" }» ذخیره کنید
fault-unused-deck = هیچ خانه یا کارتی از دستهٔ «{ $deck }» کارت نمی‌کشد
fault-falling-rent = { $kind ->
    [street] با ساختن خانهٔ بیشتر، اجاره از { $before } به { $after } پایین می‌آید
   *[other] با داشتن تعداد بیشتر، اجاره از { $before } به { $after } پایین می‌آید
}
fault-odd-figure = { $figure } با بقیه، که حدود { $usual } هستند، خیلی فرق دارد. مبلغ‌های بزرگ را کامل یا به شکل «۲۰۰ هزار» و «۲ میلیون» بنویسید؛ M نشانهٔ پول بازی است
fault-cash-buys-nothing = بازیکن‌ها با { $cash } شروع می‌کنند، ولی قیمت ارزان‌ترین سند { $price } است
fault-groups-alike = «{ $group }» و «{ $other }» دو گروه جدا حساب می‌شوند. اگر یک مجموعه‌اند، هر دو را یک‌جور بنویسید
fault-set-of-one = این تنها خانهٔ گروه «{ $group }» است و به‌تنهایی یک مجموعهٔ کامل حساب می‌شود
fault-stale-text-square = کارت به «{ $name }» می‌برد، ولی این نام در متنش نیست. در متن { "{square}" } بنویسید تا همیشه نام مقصد بیاید
fault-stale-text-figure = در متن { $said } آمده، ولی عدد کارت { $figure } است. متن را درست یا خالی کنید؛ با { "{amount}" } همیشه مبلغ خود کارت در متن می‌آید
fault-stale-short = «{ $old }» به نام کوتاهِ «{ $name }» نمی‌خورد. اگر از نام قبلی مانده، عوضش کنید یا خالی‌اش بگذارید
fault-stale-name = نام به «{ $name }» عوض شده، ولی انگار «{ $old }» از قبل مانده است. نام تازه را ترجمه کنید یا این را خالی بگذارید
fault-starter-name = { $count } نام هنوز همان نام نمونه است، مثل «{ $old }» کنار «{ $name }». ترجمه‌شان کنید یا خالی‌شان بگذارید

# The lobby's upload, and `dorehami check`.
check-warnings = { $count } مورد شاید اشتباه باشد. با این حال، صفحه قابل بازی است.
check-warning = هشدار
check-no-faults = ایرادی ندارد.
check-board = { $name }: صفحهٔ { $game ->
    [monopoly] مونوپولی
   *[championspoly] چمپیونزپولی
} با { $count } خانه
check-kind = { $count } { fault-kind }
check-squares = خانه‌ها: { $list }
check-deeds = سندها: { $count } تا، با قیمتِ { $least } تا { $most }؛ مجموعه‌ها: { $groups } تا
check-cards = کارت‌ها: { $list }
check-no-cards = کارت‌ها: ندارد
check-amounts = مبلغ‌ها: { $list }
check-usual-amounts = مبلغ‌ها: همان که در قانون بازی آمده
check-comma = {"، "}
