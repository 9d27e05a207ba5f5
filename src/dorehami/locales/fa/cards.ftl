# The cards and squares that only people's own boards have, and the choices that they open.

card-pay-or-draw = { $amount } بپردازید، یا یک کارت { $deck } بکشید.
card-roll-again = دوباره تاس بریزید.
card-collect-per-club = برای هر باشگاهتان { $amount } بگیرید.
card-collect-per-cup = برای هر جامتان { $amount } بگیرید.
card-lose-star = یک ژتون ستاره به بانک پس بدهید.

deed-about-tax-or-share = یا { $amount } بپردازید، یا { $share } کل دارایی‌تان را.
deed-about-bonus = { $amount } از بانک می‌گیرید.
deed-about-go-to-locker-room = یکراست به { $square } می‌روید و حقوق هم نمی‌گیرید.
deed-open-to-clubs = برای { $clubs }

choice-tax = { $square }: کدام را می‌دهید؟
choice-tax-line = یا مبلغ ثابت را بدهید، یا { $share } کل دارایی‌تان را.
choice-draw = پول می‌دهید یا کارت می‌کشید؟
choice-draw-line = اگر کارت بکشید، هر چه گفت باید همان کنید.
choice-pay = پرداخت { $amount }
choice-pay-share = { $share } دارایی: { $amount }
choice-take-card = کارت { $deck }
ask-waiting-choice = دارد یکی از دو راه را انتخاب می‌کند.
refusal-no_such_option = فقط دو راه هست.
hint-do-choose = «{ $option }» را انتخاب کنید.
hint-cheaper_option = این راه احتمالاً ارزان‌تر تمام می‌شود.

log-chose-amount = { $name } مبلغ ثابت را انتخاب { verb-did }.
log-chose-percent = { $name } پرداخت درصدی را انتخاب { verb-did }.
log-chose-draw = { $name } کشیدن کارت را انتخاب { verb-did }.
log-star_lost = { $name } یک ژتون ستاره از دست { verb-gave }.
pay-bonus = رسیدن به { $square }
pay-for_clubs = داشتن { $count } باشگاه
pay-for_cups = داشتن { $count } جام
