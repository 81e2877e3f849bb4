<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>تسهيل الاستخدام</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>نص كبير</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>خفض العناصر</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>بلا سحب</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>حركة أقل</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>قراءة صوتية</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>بلا مؤثرات</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>خفض الصوت</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>رفع الصوت</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>يجب أن يكون عنوانًا مثل %1</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>يجب ألا يتضمن اسم مستخدم أو كلمة مرور</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>تالف أو محمي بكلمة مرور أو ليس كما يدل اسمه</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>يتجاوز بعد فك ضغطه الحد الأقصى للملفات (%1) أو للحجم الكلي (%2 ميغابايت) أو لحجم الملف الواحد (%3 ميغابايت)</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>يتجاوز الحد الأقصى للصفوف (%1) أو الأعمدة (%2) أو الأحرف (%3 مليون)</translation>
    </message>
</context>
<context>
    <name>AttractScreen</name>
    <message>
        <source>陶艺</source>
        <translation>陶艺</translation>
    </message>
    <message>
        <source>Make a pot</source>
        <translation>اصنع إناءً</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>اعجنه وشكّله وزجّجه واحرقه.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>صنعه أحد الزوار هنا.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>المس لتبدأ</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>يقع داخل مجلد بيانات الكشك نفسه</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>ليس نسخة احتياطية: ليس فيه settings.json ولا مجلد pots</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>ارفع الحلقة</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>أنزل الحلقة</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
            <numerusform>الحلقة عند المستوى %L1 من %L2، وعرض الإناء هناك بالسنتيمتر %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>كوبالت</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>حديد</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>نحاس</translation>
    </message>
    <message>
        <source>White</source>
        <translation>أبيض</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>رفيعة</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>عريضة</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>فرشاة</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>تعبئة</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>إسفنجة</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>رشّ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>تكرار</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>إمالة</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>السعة</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>لتر</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>مل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Ln مليلتر</numerusform>
            <numerusform>مليلتر واحد</numerusform>
            <numerusform>مليلتران</numerusform>
            <numerusform>%Ln مليلترات</numerusform>
            <numerusform>%Ln مليلترًا</numerusform>
            <numerusform>%Ln مليلتر</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>لا يذكر أي صورة</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>%1 ليس في مجلد الجدول</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>يوجد أكثر من ملف باسم %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>الارتفاع %1 مم غير ممكن</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>التحفة %1 موجودة بالفعل</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>أُضيفت التحفة %1</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>ليس في الكشك محتوى خاص به بعد.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>لا يذكر الارتفاع</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>ليس في «%1» ارتفاع بوحدة قياس. اكتب mm أو cm في الخلية أو في عنوان عمودها</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>ليس فيه عمود بأسماء الصور. اجعل عنوانه «image»</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>اضغط الوسط بإبهامك لتفتح الطين.</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>ابحث عن إنائي</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>لا إناء بهذا الرمز. حاول مجددًا.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>أدخل الرمز الذي حصلت عليه.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>تزجيجنا الخاص</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>الخزف</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>الزخارف</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>دفعة واحدة</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>إضافة تحفة</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>إضافة خزف</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>إضافة زخرفة</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>أضف إناءً من مقتنياتك ليقلّده الزوار. تكفي صورة أو رسم أو جدول نقاط أو مسح ثلاثي الأبعاد.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>أضف تزجيجًا خاصًا بك، انطلاقًا من تزجيج موجود أو من صورة.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>أضف شريط زخرفة أو ختمًا، من صورة أو من زخرفة إحدى تحفك.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>تحف من جدول بيانات</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>صف لكل تحفة، فيه ارتفاعها واسم صورتها.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>نقل الكل إلى كشك آخر</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>كل محتواك الخاص في ملف واحد.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>استلام محتوى كشك آخر</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>يبقى الموجود هنا، إلا إذا حمل الاسم نفسه.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>تسهيلات</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>قبل الخادم ملفًا لكنه لم يُعِده.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>إنه يرسل الصفحة كملف للتنزيل، لذا لن يعرضها الهاتف.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>إنه لا يرسل البرنامج النصي بصفته برنامجًا نصيًا، لذا ستخلو الصفحات من العرض ثلاثي الأبعاد.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>الخادم يعمل، لكن العنوان العام لا يعمل.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>الخادم لا يحذف الملفات، لذا سيبقى الإناء المخفي متاحًا للجميع.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>إنه لا يتيح ملفات الخادم لزائر بلا كلمة مرور.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>قرعة مزدوجة</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>أسرة تشينغ، عهد كانغشي</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>القرعة مليئة بالبذور، لذا يرمز هذا الشكل إلى الحظ السعيد والأسرة الكبيرة.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 79.2.435</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>كأس «غو»</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>أخذ الخزافون هذا الشكل عن كؤوس نبيذ برونزية كانت عتيقة حتى في زمنهم.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 29.149.6</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>جرة صغيرة</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>أسرة مينغ، عهد تشنغده</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>احتاج كل بيت إلى الجرار. والكتف العريضة تجعلها تسع أكثر بالارتفاع نفسه.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 1981.368.1</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>وعاء شاي جيان</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>أسرة سونغ</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>كان الشاي يُخفق حتى تعلوه رغوة بيضاء، تبدو أجمل في وعاء أسود.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>رُسم عن قطعة متحف كليفلاند للفنون 1948.206</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>مزهرية البرقوق</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>أوائل عهد أسرة مينغ</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>صُنعت لحفظ النبيذ. وسُمّيت كذلك لأن فوهتها لا تسع إلا غصن برقوق واحدًا.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 25.13</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>جرة القمر</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>في كوريا، وصل الخزافون وعاءين كبيرين عند الوسط. فلكل قمر استدارته الخاصة.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 1979.413.1</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>وعاء شاي جيتشو</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>أسرة سونغ الجنوبية</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>واسع ومنخفض على قاعدة صغيرة، كقبعة قش مقلوبة.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>رُسم عن قطعة متحف المتروبوليتان للفنون 29.100.220</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>قارورة كمثرية</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>بطنها المنخفض يثبّتها، وشفتها المنفرجة تصب النبيذ دون أن يقطر.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>رُسم عن قطعة المتحف البريطاني 1975,1028.3</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>بلا تزجيج</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>بلا تزجيج، النار وحدها تلوّن الطين.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>الأزرق والأبيض</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>منذ أوائل القرن الرابع عشر</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>جينغدتشن، جيانغشي، الصين</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>يُرسم بالكوبالت، فيصير أزرق تحت تزجيج شفاف.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>أحمر النحاس</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>نحو ١٧٠٥ إلى ١٧١٢</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>النحاس يعطي الحمرة. وعند الحافة يتطاير فيتركها بيضاء.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>خزف دينغ</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>القرن الحادي عشر</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>تشويانغ، خبي، الصين</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>تزجيج شفاف على طين أبيض، يسيل في قطرات تُسمّى الدموع.</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>خزف «غه»</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>أسرة سونغ أو يوان</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>يتشقق التزجيج حين يبرد، فيبدو كأسلاك حديد وخيوط ذهب.</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>جيان «فرو الأرنب»</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>من القرن ١٠ إلى ١٣</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>جيانيانغ، فوجيان، الصين</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>حديده كثير حتى إنه يطفو إلى السطح ويسيل خطوطًا دقيقة.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>خزف جون</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>من أسرة سونغ إلى يوان</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>يوتشو، خنان، الصين</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>زرقته ضوء متشتت، كما في السماء. والنحاس يعطي الأرجواني.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>سيلادون لونغتشيوان</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>أسرتا سونغ الجنوبية ويوان</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>تشجيانغ، الصين</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>قليل من الحديد يجعل هذا التزجيج السميك أخضر كاليشم.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>فخار لونغشان الأسود</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>نحو ٢٦٠٠ إلى ٢٠٠٠ ق.م</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>شاندونغ، الصين</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>بلا تزجيج: يملأ الدخان الطين المصقول بالكربون الأسود.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>خزف تشينغباي</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>أسرتا سونغ ويوان</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>يكاد يخلو من الحديد: أبيض حيث يرقّ، وأزرق حيث يتجمع.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>خزف رو</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>أواخر عهد أسرة سونغ الشمالية</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>باوفنغ، خنان، الصين</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>أثر من الحديد يعطي زرقة السماء بعد المطر.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>سانتساي تانغ</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>من أواخر القرن ٧ إلى منتصف القرن ٨</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>غونغيي، خنان، الصين</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>يمتزج أخضر النحاس وكهرماني الحديد في تزجيج رصاصي سهل الانصهار.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>فخار يانغشاو الملوّن</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>نحو ٥٠٠٠ إلى ٣٠٠٠ ق.م</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>بلا تزجيج: يُصقل الطين بحصاة ويُرسم عليه بالأسود.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>طبق مفصّص</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>أسرة مينغ</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>شُكّل مستديرًا، ثم ضُغط جداره الطري خمس مرات لتظهر البتلات.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>رُسم عن قطعة متحف فيتزويليام C.4-1953</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>إبريق</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>اليونان، نحو ٥٣٠ ق.م</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>سحب إصبعٌ الحافة الطرية فصارت مصبًّا، لينسكب النبيذ في خيط رفيع.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 48.47</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>كأس كيليكس</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>اليونان، نحو ٤٥٠ ق.م</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>كأس نبيذ لضيوف يتكئون على الأرائك. وبعدها تُعلّق على الحائط من أحد مقبضيها.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 48.90</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>جرة بغطاء</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>تحت الغطاء حلقة تدخل في الفوهة، فلا ينزلق.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 49.759</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>كوب بمقبض</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>فرنسا، ١٨٦٤</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>يبعد المقبض الأصابع عن الشراب الساخن. ويُلصق بعد أن يتماسك الإناء قليلًا.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 48.1874، مع التكبير</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>أمفورة بعنق</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>اليونان، نحو ٤٨٠ ق.م</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>معنى اسمها «المحمولة من الجانبين». كان يُحفظ فيها النبيذ أو الزيت.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 48.58</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>إبريق شاي</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>ألمانيا، ١٧٢٤ إلى ١٧٢٥</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>طرف البلبل بارتفاع الحافة. ولو كان أدنى لانسكب ما في الإبريق الممتلئ.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>رُسم عن قطعة متحف والترز للفنون 48.2781</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>مبخرة بثلاث أرجل</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>أسرة يوان</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>الأرجل الثلاث لا تتأرجح أبدًا. والشكل مأخوذ من قدور برونزية كانت توضع فوق النار.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>رُسم عن قطعة متحف الفن الآسيوي B60P108</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>صحن دلفت</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>هولندا، القرن الثامن عشر</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>يشبه البورسلين، لكن تحت بياضه فخار قليل الصلابة.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>شكل شائع، لا قطعة بعينها</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>مزهرية بغطاء</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>كانت مزهريات كهذه تُصفّ فوق الخزانة أو المدفأة.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>قارورة طويلة العنق</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>الدولة العثمانية، القرن ١٦</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>العنق الطويل سهل الإمساك، ويصبّ في خيط رفيع.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>طبق إزنيق</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>ملأ الرسامون وسطه بأزهار كأنها تتمايل مع الريح.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>ميبيونغ</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>كوريا، القرنان ١٢ و١٣</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>كتفه عريضة وخصره نحيل. ومعنى اسمه «قارورة البرقوق».</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>وعاء شاي راكو</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>اليابان، منذ أواخر القرن ١٦</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>ليس تام الاستدارة، وقد صُنع ليستقر بين الكفّين.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>إبريق فسترفالد</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>ألمانيا، القرن السابع عشر</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>الخزف الحجري لا يسرّب الماء، لذا شُحنت أباريق كهذه إلى أبعد البلاد.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>وعاء سيجيلاتا</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>بلاد الغال الرومانية، القرنان ١ و٢</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>قالب واحد صنع الوعاء نفسه مرة بعد مرة، لموائد الإمبراطورية كلها.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>الرسوم السوداء الأتيكية</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>منذ أواخر القرن السابع ق.م</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>أثينا، اليونان</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>تُرسم الأشكال بطين ناعم يسودّ في النار. وتُحزّ خطوطها فيه.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>خزف تسيتشو</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>من القرن ١١ إلى ١٤</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>خبي وشمال الصين</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>تُكشط طبقة من البطانة الداكنة لتظهر البيضاء تحتها.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>خزف دلفت</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>القرنان ١٧ و١٨</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>دلفت، هولندا</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>القصدير يجعل التزجيج أبيض، فيخفي الطين. ثم يُرسم فوقه بالكوبالت.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>خزف إزنيق</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>القرنان ١٦ و١٧</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>إزنيق، في الدولة العثمانية</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>ألوان زاهية محددة بالأسود على أبيض. والأحمر سميك حتى إنك تحسّه بإصبعك.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>جيان «بقع الزيت»</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>أحيانًا يتجمع الحديد في قطرات فضية بدل الخطوط.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>خزف راكو</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>منذ نحو ١٥٨٠</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>كيوتو، اليابان</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>يُشكَّل الوعاء باليد، ويُخرَج من الفرن وهو ما زال متوهجًا.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>الرسوم الحمراء الأتيكية</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>منذ نحو ٥٣٠ ق.م</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>تُطلى الخلفية بالأسود، وتبقى الأشكال بلون الطين الأحمر.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>تزجيج الراين الملحي</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>منذ أواخر القرن السادس عشر</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>فسترفالد، ألمانيا</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>يُلقى الملح في النار. فيكسو بخاره الطين بتزجيج كقشر البرتقال.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>سيجيلاتا رومانية</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>من القرن ١ إلى ٣</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>الغال، الإمبراطورية الرومانية</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>يُضغط الوعاء في قالب مزخرف، ويُغمس في طين ناعم يصير أحمر لامعًا في النار.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>سيلادون غوريو المطعّم</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>القرنان ١٢ و١٣</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>غانغجين وبوان، كوريا</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>في «سانغام» تُحفر الزخرفة في الطين، وتُملأ بالأبيض والأسود، ثم تُزجَّج.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>الصين</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>اليونان القديمة</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>اليابان</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>كوريا</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>هولندا</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>فخار</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>الدولة العثمانية</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>عجينة حجرية</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>بلاد الراين</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>روما القديمة</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>حوض ملوّن</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>نحو 4000 إلى 3000 قبل الميلاد</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>البتلات ليست مرسومة، بل هي الطين الظاهر بين الأشكال السوداء.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>جرّة بأذنين</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>لم يُزخرف إلا أعلاها، فهو الجزء الذي تراه حين تكون الجرّة على الأرض.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>مزهرية بحلقات</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>يرقّ الطلاء فوق كل حلقة، فيظهر الطين الفاتح من تحته.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>وعاء اللوتس</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>كان يُملأ بالماء الساخن، ويوضع فيه إبريق النبيذ ليبقى دافئًا.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>إبريق الشمّام</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>ضُغطت جوانبه والطين ما زال طريًا، ليشبه الشمّامة.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>جرة بثلاث أرجل</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>الأرجل الثلاث لا تتأرجح أبدًا، حتى على أرض غير مستوية.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>كأس بساق</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>أجود الكؤوس الحقيقية تكاد تكون برقّة قشرة البيضة.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>لا يُقرأ هنا. انقله إلى %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>«%1» في %2 لا يشير إلى شيء. احذفه أو استخدم واحدًا من: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>ليس ملف ترجمة باسم مثل %1</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>لا يستخدم الكشك هذا النوع من الملفات، لذا أزِله.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>غيّر اسمه إلى %1.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>احفظه بصيغة CSV.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>لا شيء يقرأ هذا الملف. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 لا يُبقي أي تقليد، لذا تُعرض كلها</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>إن كان يُظهر إناءً، فأضفه من «المقتنيات».</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>إن كان هو الشعار، فاختره من «التجربة». وإن كان يُظهر إناءً أو زخرفة، فأضفه من «المقتنيات».</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>احفظه بصيغة WAV أو MP3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>يتعذر استخدامه (%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>حُذف أثناء تشغيل الكشك، ويجري إنشاؤه من جديد</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>الزيارات: %L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>أعلى عدد في يوم: %L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>المس اليوم الأول ثم الأخير</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>الشهر كله</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>هل تريد الخروج دون حفظ؟</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>توقفت العملية قبل اكتمالها.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>يتجاوز الحد الأقصى للملفات (%1) أو لمستويات المجلدات (%2)</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>يتعذر إنشاء مجلد هنا</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>يتجاوز حد مستويات التداخل (%1)</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>مبتور</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>ليس بصيغة JSON صالحة (السطر %1)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>يحتوي على عدد أكبر من أن يُقرأ</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>من إصدار أحدث من هذا البرنامج (الصيغة %1، وهذا الإصدار يقرأ حتى %2)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>الحقل %1 مفقود</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>يجب أن يكون قائمة عدد عناصرها %1</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>يجب أن يكون قائمة عدد عناصرها من %1 إلى %2</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>يجب أن يكون عددًا من %1 إلى %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>يجب أن يكون عددًا صحيحًا من %1 إلى %2</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>يجب أن يكون نصًا لا يتجاوز %1 بايت</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>يجب أن يكون إحدى القيم: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>فيه أحرف لا يمكن قراءتها. احفظ الملف بترميز UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>فيه مفاتيح غير معروفة، ولذلك لا تُستخدم: %1. تحقق من كتابتها</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>فيه فاصلة زائدة في السطر %1. احذف الفاصلة التي بعد العنصر الأخير</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>فيه علامات اقتباس منحنية في السطر %1. اكتب مكانها علامات مستقيمة (&quot;)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>يجب ألا يسبق اليوم الأخير اليوم الأول وألا يتأخر عنه أكثر من 100 عام.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>أدخل ذاكرة USB أو اختر مكانًا.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>اختر هذا المجلد</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>تتعذر قراءته (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>يتجاوز الحد البالغ %1 ميغابايت</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>تتعذر كتابته (%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>واجه البرنامج خللًا داخليًا (%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>نار مدخّنة</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>نار صافية</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>هواء قليل، وهذا هو الاختزال. يخضرّ الحديد ويحمرّ النحاس.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>هواء وفير، وهذه هي الأكسدة. يصير الحديد بنيًا والنحاس أخضر.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>احرق إناءك</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>التبريد</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>الحرق</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>حين يبرد الإناء تظهر ألوانه.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>في الحرارة ينكمش الطين ويصير صلبًا كالحجر.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>الهواء في الفرن يحدد الألوان.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>يحتاج هذا الخزف إلى نوع واحد من النار.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>الحرارة</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>يُحرق عند نحو</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°م</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>أشعل الفرن</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>أولًا يدخل الهواء. فيحمرّ الإناء كله.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>ثم تُغلق الفتحات. وفي الدخان يسودّ كله.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>وأخيرًا يعود الهواء. فيحمرّ الطين المكشوف، ويبقى الطلاء اللامع أسود.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>يُخرَج بالملقط وهو ما زال متوهجًا.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>يُلقى الملح. فيزجّج بخاره الطين.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>افتح الباب</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>أضف الحطب</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln درجة مئوية</numerusform>
            <numerusform>درجة مئوية واحدة</numerusform>
            <numerusform>درجتان مئويتان</numerusform>
            <numerusform>%Ln درجات مئوية</numerusform>
            <numerusform>%Ln درجة مئوية</numerusform>
            <numerusform>%Ln درجة مئوية</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>التزجيج الثاني: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>سم</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>كغ</translation>
    </message>
    <message>
        <source>g</source>
        <translation>غ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gram(s)</source>
        <translation>
            <numerusform>%Ln غرام</numerusform>
            <numerusform>غرام واحد</numerusform>
            <numerusform>غرامان</numerusform>
            <numerusform>%Ln غرامات</numerusform>
            <numerusform>%Ln غرامًا</numerusform>
            <numerusform>%Ln غرام</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>اسم هذا الكشك</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>تظهر هنا الأكشاك التي تتشارك خادمًا واحدًا.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>آخر اتصال قبل %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزِل</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>هل أُزيل هذا الكشك نهائيًا؟</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>سيُزال من القائمة، وتبقى أرقامه محسوبة.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>تتعذّر إزالته</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>المجلد غير موجود. هل قرصه موصول؟</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. نُقل إلى %2</translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>陈列</source>
        <translation>陈列</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>عدد أواني الزوار: %Ln.</numerusform>
            <numerusform>عدد أواني الزوار: %Ln. المس الإناء لتراه.</numerusform>
            <numerusform>عدد أواني الزوار: %Ln. المس إناءً لتراه.</numerusform>
            <numerusform>صنع الزوار %Ln أوانٍ. المس إناءً لتراه.</numerusform>
            <numerusform>صنع الزوار %Ln إناءً. المس إناءً لتراه.</numerusform>
            <numerusform>صنع الزوار %Ln إناء. المس إناءً لتراه.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>الرفوف فارغة. قد يكون إناؤك الأول.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>ابحث عن إنائي</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>الأحدث</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>الأقدم</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>عودة إلى طيني</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>الإناء %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>يجب أن يكون لونًا مثل &quot;‎#7ba68d&quot;</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>يجب أن يتكون من الحروف a إلى z والأرقام والشرطات</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>يحتوي على تزجيج يتجاوز الحد البالغ %1 كيلوبايت</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>قيمة id مستخدمة بالفعل في %1</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>id مفقود. إن كان هذا بطاقة تحفة وليس تزجيجًا، فضع مخططها بجانبه: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>المزيد</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>تزجيج</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>غمس</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>رسم</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>زخارف</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>توقيع</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>اختر التزجيج</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>اغمسه مرة أخرى</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>ارسم على إنائك</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>أضف شريط زخرفة</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>وقّع إناءك</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>التزجيج الخام باهت كالطباشير. تظهر الألوان في الفرن.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>اختر تزجيجًا ثانيًا، ثم المس الإناء لتحدد ارتفاعه.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>ثبّت إصبعك لترسم شريطًا، أو حرّكه لترسم أمواجًا.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>ارسم على الإناء. اسحب بجانبه لتديره.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>اختر زخرفة، ثم المس الإناء حيث تريدها.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>يضع الخزافون علامتهم على القاعدة. ارسم علامتك.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>حرّك الحلقة إلى جزء من الإناء، ثم اضغط «هنا».</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>لا يتسع الإناء لرسم آخر. تراجع قليلًا أو خذه إلى الفرن.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>هنا</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>أوقف</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>أدِر</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>الداخل</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>إلى الفرن</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>أختام</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>اطبع صورة بالختم</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>ما زال جافًا وباهتًا. يظهر اللمعان في الفرن.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>المس شكلًا لتملأه، أو اسحب على الإناء لأعلى لترسم شريطًا.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>المس الإناء لتضعها. وبإصبع ثانٍ تغيّر حجمها وتديرها.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>يحتاج هذا الخزف إلى طينه الخاص، فصار إناؤك منه الآن.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>امسح الزخرفة</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>أعِد الزخرفة</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>تتبّع الأصل</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>لا يحتوي على هذه المجموعة</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>الإناء %1 ينتظر الموافقة أو لم يصل إلى هذا الكشك.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>بدء مجموعة</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>الأواني المحفوظة هنا تنضم الآن إلى المجموعة أدناه.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>تجمع أوانيها معًا، وتنتهي تلقائيًا بعد ثلاث ساعات.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>هذا الكشك</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>كل الأكشاك</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>المجموعة %L1 تعمل الآن</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>المجموعة %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>الأواني: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>End</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>إنهاء هذه المجموعة في كل الأكشاك؟</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>الأواني التي تُحفظ لاحقًا لن تنضم إليها.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>رمز QR</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>يمسح المعلم هذا الرمز ليرى كل أواني المجموعة.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>ورقة للطباعة وأرشيف</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>ورقة</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>مقبض</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>أفقي</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>قوس</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>آذان</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>قرون</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>شريط</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>مصبّ</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>مقبّب</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>مسطّح</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>عالٍ</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>ثلاث أرجل</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>أربع أرجل</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>نقرة</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>حافة مموّجة</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>سطّح</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>مربّع</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>فصوص</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>أخاديد</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>خط</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>مشط</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>ختم</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>نقش بارز</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>مقابض</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>غطاء</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>أرجل</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>اضغط</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>انقش</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>أضف مقابض</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>اصنع مصبًّا</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>اصنع غطاءً</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>أضف أرجلًا</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>اضغط الجدار</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>انقش الجدار</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>ارسم حلقة تخرج من الإناء وتعود إليه. اسحب المقبض لتحرّكه أو لتنزعه.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>اسحب الحافة لتصنع مصبًّا، أو ارسم بلبلًا يخرج من الجدار.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>المس الإناء ليظهر غطاء، ثم اسحب قبّته أو زرّه للأعلى.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>المس الإناء لتظهر له أرجل، واسحبه للأعلى لتطول.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>اختر شكلًا، أو اضغط الإناء بإصبعك.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>ارسم على الإناء. سيتجمّع التزجيج في الحزوز.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>اختر ما تضيفه، ثم حرّكه أو غيّر حجمه بالأزرار.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>لا يتسع الإناء للمزيد منها. تراجع عن بعضها أو تابع.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>كم ارتفاعه؟</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>بالمليمتر، من القاعدة إلى الحافة، دون المقابض والغطاء.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>السكون خارج ساعات العمل</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>لمسة توقظه. ساعة هذا الحاسوب: %1.</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>يبقى مستيقظًا لأن ساعة هذا الحاسوب خاطئة: %1.</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>مفتوح في هذا اليوم</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>يفتح عند</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>يغلق عند</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>استخدام هذه الساعات في كل أيام العمل</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>تطبيق</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>يتعذّر الوصول إلى الخادم. تحقّق من الشبكة والعنوان.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>لم يستجب الخادم في الوقت المحدد.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>شهادة الخادم غير موثوقة، أو ساعة هذا الحاسوب غير مضبوطة.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>فشل الاتصال (%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>لا يمكن تخزين الأواني في هذا العنوان.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>يفيد الخادم بأن ساعة هذا الحاسوب غير مضبوطة.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>رفض الخادم اسم المستخدم أو كلمة المرور.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>لا يقبل الخادم ملفًا بهذا الحجم.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>لم تبقَ مساحة على الخادم.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>انتقل الخادم إلى عنوان آخر.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>يوجد عطل في الخادم نفسه.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>تتعذّر قراءة قائمة ملفات الخادم.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>طلب مركز التحكم إعادة التشغيل أو الإيقاف، فرفض هذا الحاسوب (%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>ما يجيب هناك ليس مركز تحكم Exhibitera.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>عنوان مركز تحكم Exhibitera</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>يمكنه إسكان الشاشات وإيقاظها</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>يمكنه إعادة قراءة الإعدادات والمحتوى</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>يمكنه إعادة تشغيل الحاسوب</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>لا يرسل Exhibitera 6 هذا إلى كشك ليس له منفذ مفتوح.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>يمكنه إيقاف تشغيل الحاسوب</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>مركز التحكم يستجيب.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>هل ما زلت هنا؟</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثانية.</numerusform>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثانية.</numerusform>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثانية.</numerusform>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثوانٍ.</numerusform>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثانية.</numerusform>
            <numerusform>المس أي مكان لتتابع، وإلا أُفرغ الدولاب بعد %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>ما زلت هنا</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>اضغط أي مفتاح أو المس الشاشة للمتابعة.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>جارٍ العمل. لا تنزع ذاكرة USB.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>اكتملت العملية.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>لم تكتمل العملية.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>نُسخ: %L1 · موجود من قبل: %L2 · المشكلات: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>هذا الإناء من صنعك</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>بطاقتك البريدية</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>اضغط مطولًا على الصورة لحفظها.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>خذه معك</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>للطابعة ثلاثية الأبعاد</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>مجسّم مع طلائه الزجاجي</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>لفتحه على الكشك</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>إن لم يبدأ التنزيل، فافتح هذه الصفحة في متصفحك.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>سم</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>L</source>
        <translation>لتر</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>مل</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>كغ</translation>
    </message>
    <message>
        <source>g</source>
        <translation>غ</translation>
    </message>
    <message>
        <source>Second glaze: %1</source>
        <translation>التزجيج الثاني: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>اسحبه أو استخدم مفاتيح الأسهم لتديره.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>من الأمام</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>من الخلف</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>من اليسار</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>من اليمين</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1، بالنظر من أعلى</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1، بالنظر من أسفل</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>شاهده على طاولتك</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>احفظ البطاقة</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>مزهرية طويلة ضيقة العنق</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>مزهرية مستديرة ضيقة العنق</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>إناء ضيق الخصر واسع الفوهة</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>جرة طويلة</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>جرة مستديرة</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>جرة قصيرة عريضة</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>طبق</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>وعاء قليل العمق</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>وعاء عميق</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>إناء طويل مستقيم الجوانب</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>إناء مستقيم الجوانب</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>إناء يتسع نحو الحافة</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>إناء جوانبه منحنية قليلًا</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>مقبض</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>مقابض</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>مصبّ</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>غطاء</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>أرجل</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>جدار مضغوط</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>نقوش محفورة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln سنتيمتر</numerusform>
            <numerusform>سنتيمتر واحد</numerusform>
            <numerusform>سنتيمتران</numerusform>
            <numerusform>%Ln سنتيمترات</numerusform>
            <numerusform>%Ln سنتيمترًا</numerusform>
            <numerusform>%Ln سنتيمتر</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1، الارتفاع %2، والعرض %3.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>وفيه %1.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>عجنوا الطين</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>شكّلوا إناءً</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>زجّجوه</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>حرقوه في الفرن</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>حفظوه</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>الزيارات</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>زيارات معرض الفخار</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>كل الأكشاك</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>الزيارة دور واحد عند كشك، وقد يتشاركه عدة أشخاص. لا يُحفظ شيء عن أي زائر.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>الإجماليات</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>إلى أين وصل الزوار</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>المدة بالدقائق</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>أنواع التزجيج</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>الأواني المحروقة</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>الأكشاك</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>الأواني المحفوظة</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>أيام فيها زيارات</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>حسب اليوم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>أوانينا</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>أدخل رمز الإناء في المعرض لتراه من جديد.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>تظهر الأواني هنا بعد حفظها بقليل.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>اختر إناءً لتديره وتنزّله.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>يجب أن يتكوّن من 32 رقمًا ست عشريًا</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>صغيرة</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>كبيرة</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>بورسلين</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>خزف حجري</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>فخار أحمر</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>اعجن الطين</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>أحسنت العجن! الطين جاهز للدولاب.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>اضغطه وادفعه. العجن يطرد الهواء.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>اضغط الطين</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>قلّد تحفة</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>تحفة أخرى</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>إلى الدولاب</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الحقبة</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>القصة</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>رقم الجرد</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>سرّ مظهره</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>إن لم يكن لها نص، يظهر النص الإنجليزي.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>لغة البدء</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>التشابه</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>الخزف</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>تحمل زخرفتها الأصلية</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>مستخرجة من الصور.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>الصورة %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>زاوية التقاطها حول الإناء.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>إضافة صورة</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>للإناء كاملًا، من جانب آخر.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>كشك الخزف</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>سم</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>السُّمك</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>مم</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>طين متبقٍّ</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>مل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln مليمتر</numerusform>
            <numerusform>مليمتر واحد</numerusform>
            <numerusform>مليمتران</numerusform>
            <numerusform>%Ln مليمترات</numerusform>
            <numerusform>%Ln مليمترًا</numerusform>
            <numerusform>%Ln مليمتر</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>لا يمكن صنع زخرفة من هذا. ضع الإطار حول جزء أوضح وأقل طولًا ونحافة.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>ليس زخرفة صنعها الكشك. أضفه من «المقتنيات» ثم «الزخارف»</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>فيه زخرفة تالفة، أو زائدة على ما يمكن تحميله</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>يتجاوز الحد الأقصى لأشرطة الزخرفة (%1) ومثله للأختام</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>خطوط متعرجة</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>بتلات لوتس</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>أمواج</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>غيوم</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>رؤوس رويي</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>أوراق موز</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>أغصان مزهرة</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>عملات</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>حلزونات</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>شبكة</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>شريط بسيط</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>خيزران</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>تنين</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>شبوط</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>لوتس</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>فاوانيا</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>عنقاء</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>بركة سمك</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>حكيم</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>أغصان فاوانيا</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>دائرة فاوانيا</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>بتلات محفورة</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>عصفور</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>مزهرية</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>إكليل</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>أرنب يثب</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>ستائر</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>منظر هولندي</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>منظر في دائرة</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>أغصان مورقة</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>سفينة تجارية</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>متزلج</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>تعريشة</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>توليب مخطط</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>صف توليب</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>طاحونة</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>دلفين</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>محارب</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>إكليل لبلاب</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>إكليل غار</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>عازف قيثارة</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>تعرجات</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>غصن زيتون</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>لوتس وسعفة</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>سعفة</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>أشعة</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>عدّاء</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>ألسنة</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>موج متتابع</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>طائر</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>أزهار</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>باقة أزهار</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>ضفيرة</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>قرنفل</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>سرو</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>حديقة أزهار</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>ياقوتية</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>شرّافات</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>وردة</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>ورقة ساز</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>حراشف سمك</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>مركب شراعي</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>توليب</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>موج وصخر</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>مسحة هاكيمي</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>أزهار الكرز</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>كركي واقف</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>يعسوب</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>جبل فوجي</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>أعشاب الخريف</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>أوراق قيقب</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>صنوبر</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>زقزاق</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>غصن برقوق</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>أرنب يقفز</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>دوائر متشابكة</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>جدول كورين</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>أمواج سيغايها</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>صبي بين الكروم</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>غصن أقحوان</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>غيمة</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>كركي طائر</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>ألف كركي</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>صف أقحوان</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>تعرجات مطعّمة</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>بتلات لوتس مطعّمة</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>كركي في دائرة</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>أغصان كرمة</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>صفصاف</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>طوق غيوم</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>وجه ملتحٍ</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>مربعات</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>أطواق</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>سيقان أزهار</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>أخاديد</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>أسد منتصب</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>معيّنات</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>شعار نبالة</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>غصن بلوط</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>وريدة</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>وريدات</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>أيل</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>صف خرز</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>خنزير بري</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>عُقاب</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>أكاليل</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>فصوص</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>مصارع</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>كلب صيد</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>صيد</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>بيضة ولسان</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>ورقة عنب</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>إكليل أوراق</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>بتلات</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>لوتس محفور</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>طوق غيوم بأزهار</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>ألواح اللوتس</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>فاوانيا محفورة</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>حديقة بطيور</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>مبارزة</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>عازفون</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>أغصان مزهرة</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>سرب كراكي</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>دوائر على سيقان</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>أقواس وميداليات</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>دوامات وشباك</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>الجانب الأيسر</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>الجانب الأيمن</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>الأسفل</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>الزخرفة</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>الإطار</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>اسحب إطارًا حول الشكل.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>اسحب إطارًا حول وحدة متكررة واحدة من شريط الزخرفة.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>نوع الاستخدام</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>ختم</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>شريط زخرفة</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>مقدار ما يُعدّ رسمًا</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>تبديل الرسم والخلفية</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>من صنعك</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>امسح رقمًا</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>إعداد آخر في هذه الصفحة يمنع تجاوز هذا الحد.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>ليس فيه صف عناوين بالعمودين height و radius (أو diameter)، بوحدة mm أو cm أو m أو in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>الخلية في العمود «%1» فارغة</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>«%1» في العمود «%2» ليس عددًا</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>العلامة العشرية في «%1» تختلف عنها في الأعداد السابقة</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>«%1» في العمود «%2» ليس طولًا ممكنًا</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>يوجد عمودان بالاسم نفسه</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>الوحدة مذكورة في عمود واحد فقط؛ اذكرها في كليهما</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>يتجاوز الحد الأقصى لعدد الصفوف (%1)</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>الأعداد أكثر من الأعمدة؛ عند استخدام الفاصلة العشرية، افصل الأعمدة بفواصل منقوطة</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>يحتاج إلى صفوف من القاعدة إلى الحافة، عند ارتفاعين أو أكثر</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>ينعكس اتجاه الارتفاع؛ اذكر نقاط الجدار الخارجي وحده بالترتيب</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>ارتفاع المخطط %1 مم، ويجب أن يكون الإناء من %2 إلى %3 مم؛ حدّد له ارتفاعًا</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>يبلغ نصف القطر %1 مم، متجاوزًا الحد البالغ %2</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>فيه نقاط لا تقع في مستوى رأسي واحد يمر بالإناء</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>لا يبيّن ما في كل عمود. اجعل عنواني العمودين height و radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>هو مقطع كسرة فخار: ليس فيه قاع يصل إلى محور الإناء</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>فيه جدار واحد، لكنه لا يبيّن موضع محور الإناء</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>عدد أعمدة الأعداد فيه %1، لذا فهو ليس مخطط إناء واحد كامل</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>ليس جدولًا بسيطًا. لاستخدام صورة أو مصنف أو مسح، استخرج مخططه أولًا</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>لا يُعرف من الصورة.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>موضع النقاط البيضاء</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>العرض عند النقاط</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>خفض هذا الطرف أو رفعه</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>حين تكون النقاط عند القاعدة أو الحافة.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>التراجع عن آخر تغيير</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>التحفة «%1» مصنوعة من هذا الخزف. اختر لها خزفًا آخر أولًا.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>لا تُعرض هذه على الزوار. راجع «التجربة»: عُطّلت هي أو تقليد خزفها أو «العمل اليدوي».</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>تقديم في الترتيب</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>تأخير في الترتيب</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>قصّ زخرفة</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>هل تريد حذف «%1»؟</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>تبقى أواني الزوار كما هي.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>مقبضان</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>مقبضان أفقيان</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>أكبر من أن يُحمَّل، فأبعاده %1 في %2 بكسل. صغّره</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>ليس صورة يمكن قراءتها (%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>سيكون ارتفاع التحفة %1 مم وعرضها %2 مم، والدولاب لا يصنع ما هو أصغر من %3 في %4 مم. إن كانت الأرقام بالسنتيمتر فاكتب cm في صف العناوين</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>يجب أن يكون اسم ملف ‎.jpg في المجلد نفسه</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>صورته %1 مفقودة</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>يجب ألا يكون في موضع القاعدة</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>صُغّرت إلى %L1٪ لتناسب الدولاب.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>قيمة ware «%1» ليست من أنواع التزجيج. استخدم واحدًا من: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>المخطط</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>اسحب الخط حيث يكون خاطئًا، واسحب الممسكين الدائريين إلى وسط القاعدة ووسط الفوهة.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>اسحب لتديره.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>الخزاف الشبح يجرّبها</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>لديه أدوات الزائر نفسها.</translation>
    </message>
</context>
<context>
    <name>PiecesScreen</name>
    <message>
        <source>仿古</source>
        <translation>仿古</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>قلّد تحفة</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>المس تحفة لتقرأ عنها.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>شكلي الخاص</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>تحف أخرى</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>قلّد هذه</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>أسود</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>بارز</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>كشط</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>شمع</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>عدد أرقام الرمز السري من %1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>الرمزان غير متطابقين. ابدأ من جديد.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>الرمز السري غير صحيح.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>اختر رمزًا سريًا</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>للموظفين فقط</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>لا يوجد رمز سري صالح. عيّنه على هذا الحاسوب بالأمر: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>الرمز السري خاطئ. حاول بعد %L1 ث.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>أدخل الرمز السري.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>أدخله مرة أخرى.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>أدخل من ٤ إلى ١٢ رقمًا.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>للأعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>للأسفل</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>جانبًا</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>أكبر</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>أصغر</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>أدِر</translation>
    </message>
</context>
<context>
    <name>PlinthScreen</name>
    <message>
        <source>珍藏</source>
        <translation>珍藏</translation>
    </message>
    <message>
        <source>From the gallery</source>
        <translation>من المعرض</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>حُفظ إناؤك</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>خرج من الفرن</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>دوّن هذا الرمز، لتجد به إناءك في يوم آخر.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>إناؤك على اليمين. لقد انكمش في النار.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>استخدم الأزرار لتراه عن قرب أو من الداخل أو من الأسفل.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>اسحب لتديره وتميله. باعد بين إصبعين لتقرّبه.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>أقرب</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>الداخل</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>القاعدة</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>ابدأ بهذا الشكل</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>اصنع آخر</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>احفظ إنائي</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>غطاء</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>حرقة نادرة!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>رمزك هو</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>انقر عليه</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>يجب أن يحتوي على أزواج من الأعداد</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>يتجاوز الحد الأقصى للنقاط (%1) أو لأشرطة الزخرفة (%2)</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>يجب أن يكون عند الارتفاع صفر</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>يجب ألا يقل ارتفاعه عن %1 مم</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>يجب أن يكون أعلى من النقطة السابقة</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>يتجاوز ما يتسع له هذا المخطط، وهو %1 مم</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>أقل من حجم الطين في الإناء، وهو %1 مل</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>بصيغة JSON، لكنه ليس ملف إناء</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>يجب أن يكون أبعد عن الجدار من النقطة السابقة</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>من إصدار أحدث من هذا البرنامج (يستخدم «%1»)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>مذكور مرتين</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>يتجاوز الحد الأقصى للمقابض والبلابل (%1) أو البلابل (%2) أو تعديلات الشكل (%3) أو خطوط النقش (%4)</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>يجب ألا يزيد طوله على %1 مم</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>يجب ألا يزيد مجموعه على %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>يجب أن يحتوي على عدد واحد لكل نقطة</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>يتجاوز الحد الأقصى للأختام (%1)</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>الخارج</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>من الأعلى</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>الإناء %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>لا توجد أوانٍ هنا.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>تحديد الصفحة كلها</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>إلغاء التمييز</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>تمييز</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>هل تريد حذف الأواني المحددة (%L1)؟</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>يمكن استرجاع الإناء المحذوف خلال ٣٠ يوم تشغيل.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>إضافة للتحف</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>سمِّ التحفة التي سيقلّدها الزوار</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>تصدير التذكارات</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>لم ينجح ذلك</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>لم يتغير إناؤك. من فضلك أخبر أحد الموظفين.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>لا، ارجع</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>لا يمكن فتحه لأن %1 غير مثبّت</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>تعذّرت قراءته: إما أنه تالف أو يحتاج إلى ذاكرة أكبر من المتاح</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>تجاوزت قراءته الحد البالغ %1 ثانية</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>يجب أن يكون في مجلد يحمل اسم لغته، مثل %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>لا يحتوي على صوت يمكن تشغيله. احفظه بصيغة WAV أو MP3.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>أطول من %1 دقائق</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أكثر</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>أزِل</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>إنه لا يعمل.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>انقطع اتصاله.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>ساعته متقدمة على هذه الساعة.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>قرصه شبه ممتلئ.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>الرفع يفشل: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>هناك كشك آخر منسوخ عن هذا. احذف %1 في أحدهما وأعد التشغيل.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>يتجاوز الحد الأقصى للأكشاك (%1)</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>المنطقة %1 خاطئة: الحاوية موجودة في %2. ضع هذه المنطقة في العنوان، أو أضف إليه %3.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>المنطقة %1 خاطئة. ضع منطقة الحاوية في العنوان.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>يجب أن يكون لونًا مثل %1</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>يجب أن يكون كائن JSON لا يتجاوز عدد مفاتيحه %1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>الحقل %1 مذكور مرتين</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. تُستخدم القيمة الافتراضية</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>قيمة %1 لا تناسب إعدادات الطين الأخرى، لذا تُستخدم القيمة %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>يجب أن يكون ساعات مثل %1 أو %2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>تُستخدم آخر إعدادات سليمة، وحذف الأواني القديمة متوقف.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>اليد</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>الإصبع</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>المكشطة</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>الإسفنجة</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>اسحب للخارج لتوسّعه، وادفع للداخل لتضيّقه. اسحب للأعلى لترفع الجدار.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>طرف الإصبع يحرّك شريطًا ضيقًا. شكّل به العنق والشفة والنتوءات.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>المكشطة الخشبية تصنع ميولًا مستقيمة وزوايا حادة.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>امسح صعودًا ونزولًا لتزيل النتوءات.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>بلغ الجدار أرقّ ما يمكن. قصّر الإناء أو ضيّقه، أو ابدأ من جديد بطين أكثر.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>لو اتسع أكثر لانهار الجدار.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>لو ضاق أكثر لانغلق الإناء.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>لو طال أكثر لسقط الإناء.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>لو قصر أكثر لما بقي إناء.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>شكّل إناءك</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>حرّك الحلقة إلى جزء من الإناء، ثم وسّع ذلك الجزء أو ضيّقه.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>نعّم</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>أوسع</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>أضيق</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>أطول</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>أقصر</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرِني</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>ما كنت لأصنع أشبه من هذا بنفسي!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>اختر التزجيج</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>تحفة أخرى</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>قلّد تحفة</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>إلى الفرن</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>مرّر إصبعك على الخط المضيء من القاعدة إلى الحافة.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>مرّر إصبعك للأعلى بجانب الإناء، فيتبعه الجدار.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>اسحب الجدار للأعلى ليرقّ، وللأسفل ليغلظ.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>اسحب الحافة للخارج والأسفل أو ادفعها للداخل، ثم اختر شفتها.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>افرك أسفل الإناء لتنحت له قاعدة حلقية.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>هوب! يحدث هذا لكل خزّاف. تراجع، أو احتفظ به.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>انتبه! الجدار يكاد يسقط.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>الآن قد ينهار الجدار إن كان رقيقًا أو عاليًا أو واسعًا أكثر مما يحتمل.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>مقابض وغيرها</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>تتبّع</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>انحت</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>للخارج</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>للداخل</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>أرقّ</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>للأعلى</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>أغلظ</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>للأسفل</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>المكشطة</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>السُّمك</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>الحافة</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>القاعدة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>مدوّرة</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>مدبّبة</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>مسطّحة</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>ملفوفة</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>طين حقيقي</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>المزيد</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>أخفى الموظفون هذا الإناء أو حذفوه. يمكنهم عرضه مجددًا من الكشك.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>هل تبدأ من جديد بكتلة طين أخرى؟</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>هل تضع إناءك في المعرض؟</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>سيراه الزوار الآخرون هناك. لا تُحفظ أي معلومات عنك.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>احفظ إنائي</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>سيراه الزوار الآخرون بعد أن يطّلع عليه الموظفون. لا تُحفظ أي معلومات عنك.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>هل هذا إناؤك؟</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>أُعيد تشغيل الجهاز، لكن لم يضِع شيء.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>تابِع العمل</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>يختار الزوار من العناصر المحددة.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>خرج للتو من الفرن!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>من صنع زوارنا</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>اصنع إناءً وسيُعرض هنا.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>القراءة الصوتية تعمل. تنقّل بين الأزرار بسهمي اليمين واليسار، واضغط مفتاح الإدخال لاختيار زر. اضغط مفتاح النطق لتسمع كل شيء من جديد.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>القراءة الصوتية تعمل. المس التعليمات لتسمعها من جديد.</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 مم</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>الملمس</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>إناء البداية</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>الحدود</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>كتلة الطين</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>نمط جاهز</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>يضبط هذه الصفحة كلها.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>للصغار</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>دقيق</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>الطين المعتاد</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>بورسلين</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>خزف حجري</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>فخار أحمر</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>الحساسية</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>عند ١٠٠٪ يبقى الطين تحت الإصبع.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>مدى اليد</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>عدد الطبقات التي تتحرك معها فوقها وتحتها.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>نصف القطر</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>للأسطوانة الناتجة عن فتح كتلة متوسطة.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>سُمك الجدار</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>الطبقات</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>زيادة الطبقات تجعله أطول وتتيح تفاصيل أدق.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>ارتفاع الطبقة</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>الأوجه حول الإناء</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>زيادتها تحسّن الاستدارة، وتقليلها يناسب حاسوبًا بطيئًا.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>أصغر نصف قطر</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>أكبر نصف قطر</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>أقصر إناء</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>أطول إناء</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>أرقّ جدار</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>عنده يقاوم الطين التمدد.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>أسمك جدار</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>ما زاد عليه من طين يُدَّخر حتى يكبر الإناء.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>الصلابة</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>سرعة عودة الكتلة إلى شكلها.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /ث²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>التخميد</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>سرعة توقفها عن الاهتزاز.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /ث</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>نسبة ما يبقى من أثر الضغط</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>قد تنهار الأواني</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>يترنّح الجدار دائمًا قبل ذلك.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>عند الطلب</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>دائمًا</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>الجودة</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>العالية تحتاج إلى بطاقة رسوميات.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>خفيفة</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>عالية</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>حجم الشاشة</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>من الزاوية إلى الزاوية، كي لا يقل عرض الأزرار عن ١٥ مم.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1 بوصة</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>التدوير</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>باتجاه عقارب الساعة. ويدور اللمس معه.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>اختبار اللمس</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>يعرض كل لمسة وينبّه إلى العالقة منها.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>يستخدم هذا الحاسوب الجودة العالية.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>يستخدم هذا الحاسوب الجودة الخفيفة.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>تلقائية</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>الشاشة</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>النطق</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>تبدأ به كل زيارة. عند 0 تبدأ صامتة.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>أعلى مستوى للصوت</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>لا يعلو عليه أي صوت. عند 0 لا صوت ولا نطق.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>الصوت في شاشة البداية</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>يُسمع الدولاب والفرن حين لا يوجد أحد.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>اختبار الصوت</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>لا يعمل خادم صوت على هذا الحاسوب، لذا لا يُسمع شيء.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>يشغّل نغمة بهذا المستوى.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>ساعات العمل</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>تدوير الرف</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>لشاشة ثانية تعرض أواني الزوار.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>المتحف</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>أنواع التزجيج</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>التحف</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>اسم المتحف</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>يظهر على شاشة البداية.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>كتابة</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>الشعار</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>بصيغة PNG أو JPEG أو SVG، يناسب خلفية داكنة.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>إزالة الشعار</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>لون الإبراز</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>يُفتَّح اللون الداكن لتسهل قراءته.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>العجن</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>بدونه تبدأ الزيارة على الدولاب.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>التزجيج</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>بدونه تُحرق الأواني بلا تزجيج.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>الزخرفة</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>تزجيج ثانٍ ورسم وزخارف وعلامة الخزاف.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>الحفظ</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>بدونه لا تُضاف أوانٍ جديدة إلى المعرض.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>انتظار الزائر</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>بعد هذه المدة بلا لمس، يسأل الكشك إن كان الزائر ما زال هنا.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>انتظار ردّه</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>بعدها يُفرَغ الدولاب للزائر التالي.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>العمل اليدوي</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>المقابض والأغطية والنقش، والتحف التي تحملها.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>التقاليد</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>أسبوع</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>شهر</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>سنة</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>إلى أين وصل الزوار</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>العجن</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>التزجيج</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>الحرق</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>الحفظ</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>المدة بالدقائق</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>أنواع التزجيج</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF وExcel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>نسخ احتياطي شامل</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>الأواني والإعدادات والمحتوى والإحصاءات. الرمز السري يبقى هنا.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>افتح مجلد النسخة نفسه. لن يُحذف أي إناء.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>استيراد الأواني</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>ملف JSON لإناء، أو مجلد من هذه الملفات.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>استيراد المحتوى</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>ما لديك من أنواع تزجيج وتحف للتقليد وترجمات.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>لا يوجد إناء بهذا الرمز.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>تصدير إناء زائر برمزه</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>للطباعة ثلاثية الأبعاد، ونموذجًا مزجّجًا، وبطاقة بريدية.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>تصدير المعرض لكشك آخر</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>لا تشمل الأواني المخفية والمحذوفة. للتذكارات حدّد الأواني في المعرض.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>هل تريد حذف الأواني القديمة تلقائيًا؟</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>تبقى الأواني المميزة. يمكن استرجاع الإناء المحذوف خلال ٣٠ يوم تشغيل.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>تنتظر (%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>المعروضة</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>المميزة</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>المخفية</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>المحذوفة</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>عرض الأواني بعد الموافقة فقط</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>عند إيقافه تُعرض فورًا. رمز صانع الإناء يعمل في الحالتين.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>حذف الأواني بعد</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>أيام تشغيل الكشك: %L1</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>تُحفظ الأواني دائمًا.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>بلا حذف</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 يومًا</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>التواريخ</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>تفحّص</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>الافتراضي</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>هل تريد إعادة إعدادات هذه الصفحة إلى قيمها الافتراضية؟</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 يوم</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 س %L2 د</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 د</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>التجربة</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>الطين</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>الملفات</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>المشاركة</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>المقتنيات</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>الشاشة والصوت</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>قائمة الانتظار</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>الخادم</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>الاتصال يعمل</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>العنوان العام يعمل أيضًا.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>بلا عنوان عام، لن يحصل الزوار على رمز QR.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>بانتظار الرفع</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>بانتظار التنزيل</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>منذ آخر اتصال</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>لم يُحدَّد خادم، لذا تبقى الأواني في هذا الكشك.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>تُرسل الأواني فور حفظها.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>إعادة المحاولة الآن</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>يعيد الكشك المحاولة تلقائيًا أيضًا. لا يضيع أي إناء أثناء الانتظار.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>الخادم أو المجلد</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>اسم المستخدم أو مفتاح الوصول</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>كلمة المرور أو المفتاح السري</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>محفوظة، ولا تُعرض أبدًا.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>كتابة</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>العنوان العام</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>حيث تقرأ الهواتف الملفات نفسها. بدونه لا يظهر رمز QR.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>اختبار الاتصال</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>جارٍ الاختبار…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>اختبار</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>هل تريد استعادة هذه النسخة؟</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>ستحل إعداداتها ومحتواها محل ما في الكشك. لن يُحذف أي إناء.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>لم ينجح ذلك</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>لم يُعثر على إناء كامل</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>أرسمه بنفسي</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>البحث عن إناء برمزه</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>المشكلات (%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>الإصدار</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>مدة التشغيل</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>منذ آخر لمسة لزائر</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>الإطارات في الثانية كما رآها الزوار</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>معالج الرسوميات</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>المساحة الخالية</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 غيغابايت</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>الرمز السري للموظفين</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>إعادة تشغيل البرنامج</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة التشغيل</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>الخروج من البرنامج</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>عندها يمكن للزوار الوصول إلى بقية ما في الحاسوب.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>لم تحدث أي مشكلة منذ تشغيل البرنامج.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>مركز التحكم</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>طينك</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>العجن</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>التشكيل</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>التزجيج</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>الحرق</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>الحفظ</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>اختفى المعرض المشترك. هل قرصه موصول؟ لإنشائه من جديد، اختبر الاتصال.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>امسح الرمز لتأخذ إناءك معك.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>لم يُرفع إناؤك بعد. امسح الرمز الآن وافتح الرابط لاحقًا.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>كتابة</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>اللمسات: %L1، العالقة: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>ينبغي أن تتبع كلَّ إصبع حلقة. الحلقة الحمراء لم تتحرك منذ خمس ثوانٍ: إن لم يكن هناك إصبع، فنظّف الزجاج وإطاره.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>لا يذكر وحدة قياس، لذا قُرئت أطواله بوحدة %1. تحقق من الارتفاع</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>ليس صورة</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>ليس رسمًا يمكن قراءته</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>يبدو أن حافة الصورة تقطع قاعدة الإناء. تحقق من المخطط</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>فيه إناء يصعب تمييزه عن الخلفية في بعض المواضع. تحقق من المخطط</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>لا يُظهر إناءً يمكن تمييزه عن الخلفية. استخدم منظرًا جانبيًا لإناء واحد كامل</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>لا يُظهر إلا جزءًا من إناء، ككسرة أو جدار واحد: لا قاعدة فيه تصل إلى محور</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>لا يُظهر إناءً مستديرًا كاملًا: جانباه غير متطابقين، كما في كسرة أو نصف إناء</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>ليس مسحًا يمكن قراءته (%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>ليس فيه سطح. احفظ المسح على هيئة شبكة مضلعات</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>من نوع لا يمكن قراءته. احفظ الجدول بصيغة CSV أو ‎.xlsx، والصورة بصيغة JPEG أو PNG أو SVG أو PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>يحصل الزوار على خزف التقاليد المحددة وتحفها وألوانها وزخارفها.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>ألوان خام حقيقية</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>يظهر التزجيج والرسم كما هما حقًا قبل الحرق. وقد يحيّر ذلك الأطفال.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>جرّبه هنا</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>الارتفاع %L1 مم، العرض %L2 مم</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>من جديد</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
</context>
<context>
    <name>Visit</name>
    <message>
        <source>定中</source>
        <translation>定中</translation>
    </message>
    <message>
        <source>Onto the wheel</source>
        <translation>على الدولاب</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>تُنطق</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>لا تُنطق: خدمة النطق لا تستجيب.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>لا تُنطق: ليس لدى خدمة النطق صوت لها.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>لا تُنطق: قاموس الكانجي مفقود.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>نطق تقريبي: الصوت يخمّن الحركات.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>تسجيلات المتحف: %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>استمع</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>التزجيج</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>الحواف</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>التجاويف</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>القاعدة</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>اللمعان</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>مدى تغطيته للطين</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>مدى سيلانه</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>التغيّم</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>التشقق</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>النمش</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>الأساس</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>الألوان</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>السطح</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>المس الصورة لتأخذ منها لونًا.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>البدء من</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>ألوان من صورة</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>إبقاء زخرفته</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>حافة رقيقة كما في البورسلين</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>درجة اللون</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>تشبّع اللون</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>السطوع</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>المجلد الرئيسي</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>هذا الحاسوب</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>الخط %1 مفقود، لذا قد لا تظهر %2 بشكل صحيح.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>غير متاح</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>تم اختياره</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>قيمة language «%1» ليست من لغات الكشك، لذا تُستخدم الإنجليزية</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>قيمة logo «%1» ليست صورة في مجلد content</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>المشاركة: %1</translation>
    </message>
</context>
</TS>
