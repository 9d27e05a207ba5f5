# What each bot says when it completes a set, wins a cup, pays or collects a steep rent, or goes out.

# Kaveh is a blunt blacksmith.
says-kaveh-set = این هم از این. چکش‌کاری‌اش تمام شد.
says-kaveh-cup = جنسش خوب است، خودم برقش می‌اندازم.
says-kaveh-pays = مزد یک ماه پتک زدنم بود!
says-kaveh-collects = حساب حساب است، کاکا برادر.
says-kaveh-out = برمی‌گردم سر همان آهنگری.

# Shirin is a gracious queen.
says-shirin-set = کنار هم قشنگ‌ترند، نه؟
says-shirin-cup = به تاجم می‌آید.
says-shirin-pays = با این پول، یک چای هم نمی‌دهید؟
says-shirin-collects = قابلی نداشت! باز هم تشریف بیاورید.
says-shirin-out = تلخ شد، ولی خوش گذشت.

# Rostam is a boastful champion.
says-rostam-set = همه‌اش مال من! کی جرئت دارد رد شود؟
says-rostam-cup = مگر کسی شک داشت؟
says-rostam-pays = این یکی از هفت‌خان هم سخت‌تر بود.
says-rostam-collects = امشب رخش هم سور دارد!
says-rostam-out = دیو حریفم نشد، تاس شد!

# Tara is easily delighted.
says-tara-set = جور شد! جور شد!
says-tara-cup = چه برقی می‌زند! مال خودم است؟
says-tara-pays = چقدر؟! شوخی می‌کنید!
says-tara-collects = امروز روز من است!
says-tara-out = خیلی کیف داد. یک دست دیگر؟

# Arash is an archer of few words.
says-arash-set = درست خورد به هدف.
says-arash-cup = یک تیر بس بود.
says-arash-pays = تیرم به سنگ خورد.
says-arash-collects = صبر کردم، شکار خودش آمد.
says-arash-out = دیگر تیری در ترکش ندارم.

# Mina is a careful bookkeeper.
says-mina-set = مو به مو طبق محاسباتم.
says-mina-cup = می‌نویسمش در ستون دارایی‌ها.
says-mina-pays = لطفاً رسیدش را هم بدهید.
says-mina-collects = دریافت شد. دو بار هم شمردم.
says-mina-out = حتماً یک صفر را جا انداخته‌ام.

# Sohrab is young and rash.
says-sohrab-set = تازه دارم گرم می‌شوم!
says-sohrab-cup = کاش بابام اینجا بود و می‌دید!
says-sohrab-pays = پسش می‌گیرم، حالا ببینید!
says-sohrab-collects = باز هم بگویید بچه است!
says-sohrab-out = دیگر نوشدارو هم فایده ندارد.

# Leyli is a dreamy poet.
says-leyli-set = بالاخره به هم رسیدند.
says-leyli-cup = جان می‌دهد برای گلدان.
says-leyli-pays = پول چرک کف دست است… ولی این‌همه؟
says-leyli-collects = مهمان آمد، آن هم با دست پر!
says-leyli-out = این هم قسمت ما بود. شعرش می‌کنم.
