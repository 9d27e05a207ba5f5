app-name = دورهمی
game-monopoly = مونوپولی
game-championspoly = چمپیونزپولی
# Amounts are bare: a sign or a dot beside one could be read as ۰ or ۵.
money-monopoly = { $amount }
money-championspoly = { $amount }

ui-close = بستن
ui-cancel = انصراف
ui-back = بازگشت
ui-more = بیشتر
ui-less = کمتر

token-0 = دایره
token-1 = مثلث
token-2 = مربع
token-3 = لوزی
token-4 = شش‌ضلعی
token-5 = چلیپا
token-6 = قطره
token-7 = ساعت شنی
