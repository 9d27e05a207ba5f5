room-connecting = در حال اتصال به میز
room-failed = این میز باز نمی‌شود
room-offline = ارتباط قطع است. دوباره وصل می‌شویم؛ بازی سر جایش می‌ماند.
room-away = آفلاین
room-watching = شما تماشاچی هستید
room-watching-note = برای بازی، از میزبان رمز صندلی بگیرید
room-spectators = { $count ->
    [0] کسی تماشا نمی‌کند.
   *[other] { $count } نفر تماشا می‌کنند.
}
room-holder = الان دستِ { $name } است
room-unseated = شما دیگر سر این میز صندلی ندارید.
room-you-host = حالا شما میزبانید.
room-new-host = حالا { $name } میزبان است.
room-make-host = میزبان شود
room-make-host-ask = { $name } میزبان شود؟
room-make-host-note = صندلی‌تان سر جایش می‌ماند، ولی فقط { $name } می‌تواند میزبانی را به شما برگرداند.

room-summary-separator = { "؛ " }
room-summary-decision = { $seconds } ثانیه برای هر تصمیم
room-summary-bid = { $seconds } ثانیه برای هر پیشنهاد مزایده
room-summary-no-hints = بدون راهنمایی

room-rules = آموزش بازی
room-people = حاضران و لینک
room-settings = زبان و ظاهر
room-tv = تلویزیون
room-tv-waiting = اولین نفری که بنشیند میزبان است و بازی را از گوشی خودش شروع می‌کند.
room-home-note = بازی ذخیره شده و در فهرست شما می‌ماند

room-pause = توقف بازی
room-pause-note = به اندازهٔ یک چای، یا تا هفتهٔ بعد
room-cup = رده‌بندی تورنمنت
room-cup-paused = برگزارکننده همهٔ میزها را متوقف کرده.
room-paused = بازی متوقف است
room-resume = ادامهٔ بازی
room-time = اعلام پایان وقت
room-time-yes = تمامش کن
room-time-monopoly = بازی با همین نوبت تمام می‌شود و ثروتمندترین بازیکن می‌برد. این کار برگشت ندارد.
room-time-championspoly = بازی با همین نوبت تمام می‌شود و هر کس جام بیشتری دارد می‌برد. این کار برگشت ندارد.

room-step-away = ربات جای من بازی کند
room-step-away-note = از طرف شما نه معامله می‌کند و نه کناره‌گیری
room-stand-in = ربات دارد جای شما بازی می‌کند
room-has-stand-in = ربات جایش بازی می‌کند
room-come-back = برگشتم
room-gone = { $name } آفلاین است
room-slow = { $name } مدتی است بازی نکرده
room-vote = ربات جایش بازی کند
room-votes-none = { $needed ->
    [0] هیچ بازیکنی آنلاین نیست که رأی بدهد
    [1] با یک رأی، ربات جایش می‌نشیند
   *[other] برای آمدن ربات { $needed } رأی لازم است
}
room-votes = رأی به ربات: { $names } ({ $count } از { $needed }). بدون رأی بقیه هم به‌زودی می‌آید.

room-move = بردن صندلی به دستگاه دیگر
room-move-whose = صندلیِ چه کسی
room-move-open = اول این میز را روی دستگاه دیگر باز کنید:
room-move-type = بعد آنجا «{ $button }» را بزنید و این رمز را بنویسید:
room-move-note = این رمز یک بار و تا ده دقیقه کار می‌کند. هر کس آن را بزند به جای { $name } بازی می‌کند و این دستگاه کنار می‌رود.
room-seat-moved = صندلی شما به دستگاه دیگر رفت.
room-claim = من صندلی دارم
room-claim-note = گمش کرده‌ام، یا روی دستگاه دیگری است
room-claim-how = اگر با دستگاه دیگری بازی می‌کنید، آنجا «{ $button }» را بزنید.
room-claim-lost = اگر صندلی‌تان را از دست داده‌اید، یا دیر رسیده‌اید و می‌خواهید جای ربات بنشینید، از میزبان بخواهید در «{ $list }» دکمهٔ «{ $button }» را بزند.
room-claim-lost-lobby = اگر صندلی‌تان را از دست داده‌اید، از میزبان بخواهید کنار اسمتان دکمهٔ «{ $button }» را بزند.
room-claim-label = رمز هشت‌رقمی صندلی
room-claim-go = همین‌جا بازی می‌کنم

room-give = رمز صندلی
room-give-row = دادن صندلی به کسی
room-give-row-note = برای صندلیِ ازدست‌رفته، یا به جای ربات
room-give-when = دکمهٔ «{ $button }» کنار ربات‌ها می‌آید، و کنار هر کس که چند لحظه‌ای آفلاین مانده باشد.
room-give-title = رمز صندلیِ { $name }
room-give-person = اگر { $name } صندلی‌اش را از دست داده، با این رمز می‌تواند از هر دستگاهی برگردد. همهٔ حاضران می‌بینند که رمز داده‌اید.
room-give-bot = با این رمز یک نفر جای { $name } می‌نشیند و با دارایی همین ربات ادامه می‌دهد. همهٔ حاضران می‌بینند که رمز داده‌اید.
room-give-make = ساختن رمز
room-give-again = ساختن رمز تازه
room-give-open = برای این صندلی قبلاً رمز داده شده. رمز تازه آن را باطل می‌کند.
room-give-expired = رمز قبلی دیگر کار نمی‌کند.
room-give-back = { $name } خودش برگشت؛ اگر رمزی داده بودید، باطل شد.
room-give-note = این رمز یک بار و تا ده دقیقه کار می‌کند. هر کس آن را بزند به جای { $name } بازی می‌کند.
room-code-given = برای صندلیِ { $names } رمز داده شده
room-has-code = رمز داده شده
room-taken-over = یک نفر با رمز روی صندلیِ { $name } نشست.
room-you-took-over = حالا شما با اسم { $name } بازی می‌کنید.
room-was-taken-over = با رمز نشسته

room-rematch = یک دست دیگر
room-rematch-open = میزِ دست بعد چیده شد.
room-rematch-join = پیوستن به دست بعد
room-rematch-seat = دست بعد سر میز دیگری است و رمز این میز آنجا کار نمی‌کند. اگر می‌خواهید دست بعد را بازی کنید، همین کار را آنجا انجام بدهید.
room-rematch-go = رفتن به دست بعد
room-rematch-watch = تماشای دست بعد

chat-title = گپ
chat-new = پیام‌های تازه
chat-unread = گپ: { $count } پیام نخوانده
chat-unsent = وصل که شوید فرستاده می‌شود
chat-has-unsent = گپ: پیامتان هنوز فرستاده نشده
chat-empty = هنوز کسی چیزی نگفته.
chat-write = چیزی بنویسید
chat-send = فرستادن
chat-spectator = تماشاچی
chat-react-clap = آفرین!
chat-react-laugh = هه‌هه!
chat-react-wow = عجب!
chat-react-cry = ای وای!
chat-react-angry = قبول نیست!
chat-react-think = بگذار ببینم
chat-react-hurry = زود باش!
chat-react-heart = دمت گرم!

review-title = تحلیل بازی
review-open = کجا ورق برگشت؟
