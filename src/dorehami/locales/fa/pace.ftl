# Moves that the page makes by itself, skipping ahead, and going out.

pace-ending = نوبت به نفر بعد می‌رسد…
pace-ending-line = اگر هنوز کاری دارید، «صبر کن» را بزنید.
pace-countdown = تا چند لحظهٔ دیگر، خودکار
pace-wait = صبر کن
pace-skip = بزن جلو
pace-set-completed =
    { $you ->
        [yes] مجموعهٔ { $set } را کامل کردید!
       *[no] { $name } مجموعهٔ { $set } را کامل کرد!
    }
pace-ends-turns = پایان خودکار نوبت
pace-ends-turns-note = وقتی نه می‌توانید بسازید، نه فک رهن کنید و نه ژتون ستاره بخرید. با «صبر کن» نوبت دست خودتان می‌ماند.
pace-obvious = انجام خودکار حرکت‌های بدیهی
pace-obvious-note = از خریدی که پولتان به آن نمی‌رسد می‌گذرد، و اگر ژتون ستاره ندارید بهترین باشگاهتان را به میدان می‌فرستد.
pace-remarks = کری‌خوانی ربات‌ها
pace-remarks-note = سر لحظه‌های حساس، یکی دو کلمه می‌گویند

out-title = از بازی حذف شدید
out-place =
    { $you ->
        [yes] از { $count } نفر، { out-nth } شدید
       *[no] { $name } از { $count } نفر، { out-nth } شد
    }
out-nth =
    { $place ->
        [2] دوم
        [3] سوم
        [4] چهارم
        [5] پنجم
        [6] ششم
        [7] هفتم
       *[8] هشتم
    }
out-bots-left = فقط ربات‌ها در بازی مانده‌اند.
out-people-left = بقیه ادامه می‌دهند. می‌توانید بمانید و گپ بزنید.
out-finishing = ربات‌ها دارند بازی را تمام می‌کنند: نوبت { $turns }…
out-result = دیدن نتیجه
out-again = یک دست دیگر
out-bots = بازی تازه با ربات‌ها
out-watch = تماشا
out-stop-watching = تماشا بس است
