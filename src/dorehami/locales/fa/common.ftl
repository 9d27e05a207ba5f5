app-name = دورهمی
game-monopoly = مونوپولی
game-championspoly = چمپیونزپولی

# Where prices are written out in full, «میلیون» would read as a million times as much.
money-monopoly =
    { $prices ->
        [large] { $amount } سکه
       *[usual] { $amount } میلیون
    }
money-championspoly = { $amount } سکه
money-sign = { $amount } { $currency }
money-word = { $amount } { $currency }
# Figures are bare: a sign or a dot beside one could be read as ۰ or ۵.
figure-monopoly = { $amount }
figure-championspoly = { $amount }
figure-sign = { $amount }
figure-word = { $amount }

place-jail = زندان
place-start = شروع
place-rest = پارکینگ

ui-close = بستن
ui-cancel = انصراف
ui-back = بازگشت
ui-more = بیشتر
ui-less = کمتر

token-0 = پیکان
token-1 = انار
token-2 = گربه
token-3 = سماور
token-4 = برج آزادی
token-5 = سرو
token-6 = ماهی قرمز
token-7 = رخش
token-taken = { $token }: دست { $name } است
