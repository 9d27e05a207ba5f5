# The tables that `dorehami odds` prints.

odds-table-landings = مهره بعد از هر تاس کجا می‌ماند ({ $rolls } تاس در هر نوبت)
odds-table-rents = میانگین اجاره از هر نوبت رقیب
odds-table-paybacks = چند نوبت رقیب طول می‌کشد تا پول سند و ساختمان‌هایش برگردد
odds-table-square = خانه
odds-table-percent = ٪
odds-table-in-jail = در زندان
odds-table-level = { $level ->
    [bare] تنها
    [set] مجموعه
    [houses] { $number } خانه
    [hotel] هتل
   *[owned] با { $number } تا
}
