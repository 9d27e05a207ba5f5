# The board's centre: the next roll, and a cup match.

board-enlarge = بزرگ کردن صفحه
board-shrink = دیدن همهٔ صفحه
board-fortunes = دارایی چه کسی بیشتر است؟
deed-about-double-start = هر بار که از اینجا بگذرید { $passing } می‌گیرید، و اگر درست همین‌جا بایستید { $landing }.

reach-title = با این تاس به کجا می‌رسید؟
reach-risk = احتمال پول دادن: { $chance }
reach-no-risk = هر جا برسید خرجی ندارد.
reach-with = با تاس { $steps } به آن می‌رسید ({ $chance })
reach-sale = فروشی، { $amount }
reach-own = مال خودتان
reach-no-rent = بی‌اجاره
reach-card = کارت
reach-cup = جام
reach-held-monopoly = { $jail }
reach-held-championspoly = نیمکت

notches-monopoly =
    { $count ->
        [0] هنوز ملکی ندارد
       *[other] { $count } ملک
    }
notches-championspoly =
    { $count ->
        [0] هنوز باشگاهی ندارد
       *[other] { $count } باشگاه
    }
notches-sets = { $sets } مجموعهٔ کامل

match-live = تاس‌ها هنوز می‌چرخند…
match-kick-off = سوت آغاز!
match-leads = { $name } با { $total } جلوست
match-level = مساوی روی { $total }!
match-ahead = { $name } پیش از تاس آخر کار را تمام کرد!
match-beaten = تاس آخر هم { $name } را نجات نمی‌دهد
# A $face of 7 means that the best that the last die can do is a tie.
match-needs =
    { $face ->
        [7] تاس آخر! { $name } برای تساوی ۶ می‌خواهد
        [6] تاس آخر! { $name } برای برد ۶ می‌خواهد
       *[other] تاس آخر! { $name } دست‌کم { $face } می‌خواهد
    }
match-wins = { $name } { $total } بر { $second } برد!
