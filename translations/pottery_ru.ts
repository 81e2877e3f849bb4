<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AccessSheet</name>
    <message>
        <source>Make it easier</source>
        <translation>Сделать удобнее</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Крупный текст</translation>
    </message>
    <message>
        <source>Everything lower</source>
        <translation>Всё пониже</translation>
    </message>
    <message>
        <source>No dragging</source>
        <translation>Только кнопки</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>No sounds</source>
        <translation>Без звуков</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Тише</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Громче</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>must be an address such as %1</source>
        <translation>должен быть адресом вида %1</translation>
    </message>
    <message>
        <source>must not have a user name or a password in it</source>
        <translation>не должен содержать имя пользователя или пароль</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is damaged, locked with a password, or not what its name says</source>
        <translation>повреждён, защищён паролем или не соответствует своему имени</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 files, %2 MB in all or %3 MB in one</source>
        <translation>после распаковки превышает предел числа файлов (%1), общего размера (%2 МБ) или размера одного файла (%3 МБ)</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows, %2 columns or %3 million letters</source>
        <translation>превышает предел числа строк (%1), столбцов (%2) или знаков (%3 млн)</translation>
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
        <translation>Слепи сосуд</translation>
    </message>
    <message>
        <source>Knead, shape, glaze and fire it.</source>
        <translation>Разомни, слепи, покрой глазурью и обожги.</translation>
    </message>
    <message>
        <source>Made here by a visitor.</source>
        <translation>Работа нашего посетителя.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Touch to begin</source>
        <translation>Коснись, чтобы начать</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>is inside the kiosk&apos;s own data folder</source>
        <translation>находится в папке данных самого киоска</translation>
    </message>
    <message>
        <source>is not a backup: it has no settings.json and no pots folder</source>
        <translation>это не резервная копия: нет ни settings.json, ни папки pots</translation>
    </message>
</context>
<context>
    <name>BandButtons</name>
    <message>
        <source>Ring up</source>
        <translation>Кольцо выше</translation>
    </message>
    <message>
        <source>Ring down</source>
        <translation>Кольцо ниже</translation>
    </message>
    <message numerus="yes">
        <source>The ring is at level %L1 of %L2, where the pot is %Ln centimetre(s) wide.</source>
        <translation>
            <numerusform>Кольцо на уровне %L1 из %L2. Ширина сосуда здесь %Ln сантиметр.</numerusform>
            <numerusform>Кольцо на уровне %L1 из %L2. Ширина сосуда здесь %Ln сантиметра.</numerusform>
            <numerusform>Кольцо на уровне %L1 из %L2. Ширина сосуда здесь %Ln сантиметров.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrushChoices</name>
    <message>
        <source>Cobalt</source>
        <translation>Кобальт</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Железо</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Медь</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белила</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Тонкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>brush</comment>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Широкая</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Губка</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Брызги</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>a stamp</comment>
        <translation>Наклон</translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message>
        <source>Holds</source>
        <comment>capacity of the pot</comment>
        <translation>Объём</translation>
    </message>
    <message>
        <source>L</source>
        <comment>litres</comment>
        <translation>л</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>мл</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millilitre(s)</source>
        <translation>
            <numerusform>%Ln миллилитр</numerusform>
            <numerusform>%Ln миллилитра</numerusform>
            <numerusform>%Ln миллилитров</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>names no picture</source>
        <translation>не указано изображение</translation>
    </message>
    <message>
        <source>%1 is not in the table&apos;s folder</source>
        <translation>в папке с таблицей нет файла %1</translation>
    </message>
    <message>
        <source>more than one file is called %1</source>
        <translation>есть несколько файлов с именем %1</translation>
    </message>
    <message>
        <source>a height of %1 mm is not possible</source>
        <translation>высота %1 мм недопустима</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>образец %1 уже есть</translation>
    </message>
    <message>
        <source>%1 came in</source>
        <translation>образец %1 добавлен</translation>
    </message>
    <message>
        <source>The kiosk has no content of its own yet.</source>
        <translation>В киоске пока нет собственных материалов.</translation>
    </message>
    <message>
        <source>has no height</source>
        <translation>не указана высота</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no height with a unit. Write mm or cm in it, or in its heading</source>
        <translation>в «%1» нет высоты с единицей измерения. Укажите mm или cm в ячейке или в заголовке столбца</translation>
    </message>
    <message>
        <source>has no column that names each picture. Head it &quot;image&quot;</source>
        <translation>нет столбца с именами изображений. Назовите его «image»</translation>
    </message>
</context>
<context>
    <name>CentreScreen</name>
    <message>
        <source>Press the middle with your thumb to open the clay.</source>
        <translation>Нажми большим пальцем на середину, чтобы раскрыть глину.</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>OK</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>CodeSheet</name>
    <message>
        <source>Find my pot</source>
        <translation>Найти мой сосуд</translation>
    </message>
    <message>
        <source>No pot has that code. Try again.</source>
        <translation>Сосуда с таким кодом нет. Попробуй ещё.</translation>
    </message>
    <message>
        <source>Enter the code that you were given.</source>
        <translation>Введи код, который тебе дали.</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Our own glaze</source>
        <translation>Наша глазурь</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Керамика</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Узоры</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>Всё сразу</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Новый образец</translation>
    </message>
    <message>
        <source>Add a ware</source>
        <translation>Новая керамика</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Новый узор</translation>
    </message>
    <message>
        <source>Add a pot from your collection for visitors to copy. A photograph, a drawing, a table of points or a 3D scan will do.</source>
        <translation>Добавьте сосуд из вашей коллекции как образец для посетителей. Подойдёт фотография, чертёж, таблица точек или 3D-скан.</translation>
    </message>
    <message>
        <source>Add a glaze of your own, from one that is here or from a photograph.</source>
        <translation>Добавьте свою глазурь на основе имеющейся или по фотографии.</translation>
    </message>
    <message>
        <source>Add a border or a stamp, from a picture or from the decoration of one of your pieces.</source>
        <translation>Добавьте узор по кругу или штамп из изображения или из росписи одного из ваших образцов.</translation>
    </message>
    <message>
        <source>Pieces from a spreadsheet</source>
        <translation>Образцы из таблицы</translation>
    </message>
    <message>
        <source>A row for each, with its height and the name of its picture.</source>
        <translation>По строке на каждый: высота и имя изображения.</translation>
    </message>
    <message>
        <source>Pass it all to another kiosk</source>
        <translation>Передать всё в другой киоск</translation>
    </message>
    <message>
        <source>All of your own content, as one file.</source>
        <translation>Все ваши материалы одним файлом.</translation>
    </message>
    <message>
        <source>Take in another kiosk&apos;s</source>
        <translation>Принять из другого киоска</translation>
    </message>
    <message>
        <source>What is here already stays, unless it has the same name.</source>
        <translation>Имеющееся останется, если имена не совпадают.</translation>
    </message>
</context>
<context>
    <name>CommonButtons</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Удобство</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>The server took a file, but did not give it back.</source>
        <translation>Сервер принял файл, но не вернул его.</translation>
    </message>
    <message>
        <source>It sends a page as a download, so a phone would not show it.</source>
        <translation>Он отдаёт страницу как файл для скачивания, поэтому телефон её не покажет.</translation>
    </message>
    <message>
        <source>It does not send a script as a script, so pages would have no 3D view.</source>
        <translation>Он не отдаёт скрипт как скрипт, поэтому на страницах не будет 3D-просмотра.</translation>
    </message>
    <message>
        <source>The server works, but the public address does not.</source>
        <translation>Сервер работает, а публичный адрес — нет.</translation>
    </message>
    <message>
        <source>The server does not remove files, so a hidden pot would stay public.</source>
        <translation>Сервер не удаляет файлы, поэтому скрытый сосуд останется общедоступным.</translation>
    </message>
    <message>
        <source>It does not give the server&apos;s files to a visitor with no password.</source>
        <translation>Он не выдаёт файлы сервера посетителю без пароля.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Double gourd</source>
        <translation>Двойная тыква</translation>
    </message>
    <message>
        <source>Qing dynasty, Kangxi period</source>
        <translation>Династия Цин, период Канси</translation>
    </message>
    <message>
        <source>A gourd is full of seeds, so this shape wishes you good luck and a large family.</source>
        <translation>В тыкве много семян, поэтому такая форма — пожелание удачи и большой семьи.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 79.2.435</source>
        <translation>По образцу из Метрополитен-музея, 79.2.435</translation>
    </message>
    <message>
        <source>Gu beaker</source>
        <translation>Кубок гу</translation>
    </message>
    <message>
        <source>Potters borrowed this shape from bronze wine cups that were already ancient.</source>
        <translation>Гончары взяли эту форму у бронзовых кубков для вина, уже тогда древних.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.149.6</source>
        <translation>По образцу из Метрополитен-музея, 29.149.6</translation>
    </message>
    <message>
        <source>Small jar</source>
        <translation>Горшочек</translation>
    </message>
    <message>
        <source>Ming dynasty, Zhengde period</source>
        <translation>Династия Мин, период Чжэндэ</translation>
    </message>
    <message>
        <source>Every household needed jars. Full shoulders hold the most for their height.</source>
        <translation>Горшки были нужны в каждом доме. С крутыми плечиками при той же высоте входит больше.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1981.368.1</source>
        <translation>По образцу из Метрополитен-музея, 1981.368.1</translation>
    </message>
    <message>
        <source>Jian tea bowl</source>
        <translation>Чаша цзянь</translation>
    </message>
    <message>
        <source>Song dynasty</source>
        <translation>Династия Сун</translation>
    </message>
    <message>
        <source>Tea was whisked to a white froth, which looked best in a black bowl.</source>
        <translation>Чай взбивали в белую пену, и красивее всего она была в чёрной чаше.</translation>
    </message>
    <message>
        <source>Drawn after Cleveland Museum of Art 1948.206</source>
        <translation>По образцу из Кливлендского музея искусств, 1948.206</translation>
    </message>
    <message>
        <source>Plum vase</source>
        <translation>Ваза мэйпин</translation>
    </message>
    <message>
        <source>Early Ming dynasty</source>
        <translation>Начало династии Мин</translation>
    </message>
    <message>
        <source>Made to hold wine. Its name says that the mouth has room for just one plum branch.</source>
        <translation>В ней хранили вино. Имя значит «ваза для сливы»: в горлышко войдёт лишь одна ветка.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 25.13</source>
        <translation>По образцу из Метрополитен-музея, 25.13</translation>
    </message>
    <message>
        <source>Moon jar</source>
        <translation>Лунная ваза</translation>
    </message>
    <message>
        <source>In Korea, potters joined two big bowls at the middle. No two moons are quite round.</source>
        <translation>В Корее гончары соединяли две большие чаши. Каждая «луна» чуть неровная по-своему.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 1979.413.1</source>
        <translation>По образцу из Метрополитен-музея, 1979.413.1</translation>
    </message>
    <message>
        <source>Jizhou tea bowl</source>
        <translation>Чаша цзичжоу</translation>
    </message>
    <message>
        <source>Southern Song dynasty</source>
        <translation>Династия Южная Сун</translation>
    </message>
    <message>
        <source>Wide and low on a tiny foot, like a straw hat turned upside down.</source>
        <translation>Широкая и низкая, на крошечной ножке — как перевёрнутая соломенная шляпа.</translation>
    </message>
    <message>
        <source>Drawn after Metropolitan Museum of Art 29.100.220</source>
        <translation>По образцу из Метрополитен-музея, 29.100.220</translation>
    </message>
    <message>
        <source>Pear-shaped bottle</source>
        <translation>Бутыль-груша</translation>
    </message>
    <message>
        <source>A low belly keeps it steady, and a flaring lip pours wine without a drip.</source>
        <translation>Низкое тулово не даёт ей упасть, а с отогнутого венчика вино не капает.</translation>
    </message>
    <message>
        <source>Drawn after British Museum 1975,1028.3</source>
        <translation>По образцу из Британского музея, 1975,1028.3</translation>
    </message>
    <message>
        <source>Bare clay</source>
        <translation>Без глазури</translation>
    </message>
    <message>
        <source>With no glaze, the fire alone colours the clay.</source>
        <translation>Без глазури цвет глине даёт только огонь.</translation>
    </message>
    <message>
        <source>Blue-and-white</source>
        <translation>Сине-белый фарфор</translation>
    </message>
    <message>
        <source>From the early 14th century</source>
        <translation>С начала XIV века</translation>
    </message>
    <message>
        <source>Jingdezhen, Jiangxi, China</source>
        <translation>Цзиндэчжэнь, Цзянси, Китай</translation>
    </message>
    <message>
        <source>Cobalt is painted on, and turns blue under a clear glaze.</source>
        <translation>Рисунок наносят кобальтом, и под прозрачной глазурью он синеет.</translation>
    </message>
    <message>
        <source>Copper red</source>
        <translation>Медная красная</translation>
    </message>
    <message>
        <source>About 1705 to 1712</source>
        <translation>Около 1705–1712 годов</translation>
    </message>
    <message>
        <source>Copper makes the red. At the rim it burns away and leaves white.</source>
        <translation>Красный цвет даёт медь. У края она выгорает, и он остаётся белым.</translation>
    </message>
    <message>
        <source>Ding ware</source>
        <translation>Керамика дин</translation>
    </message>
    <message>
        <source>11th century</source>
        <translation>XI век</translation>
    </message>
    <message>
        <source>Quyang, Hebei, China</source>
        <translation>Цюйян, Хэбэй, Китай</translation>
    </message>
    <message>
        <source>A clear glaze on white clay, which gathers in runs called tears.</source>
        <translation>Прозрачная глазурь на белой глине. Её потёки зовут «слезами».</translation>
    </message>
    <message>
        <source>Ge ware</source>
        <translation>Керамика гэ</translation>
    </message>
    <message>
        <source>Song or Yuan dynasty</source>
        <translation>Династия Сун или Юань</translation>
    </message>
    <message>
        <source>The glaze cracks as it cools, into iron wires and golden threads.</source>
        <translation>Остывая, глазурь трескается: выходят «железная проволока и золотые нити».</translation>
    </message>
    <message>
        <source>Jian hare’s fur</source>
        <translation>Цзянь «заячий мех»</translation>
    </message>
    <message>
        <source>10th to 13th century</source>
        <translation>X–XIII века</translation>
    </message>
    <message>
        <source>Jianyang, Fujian, China</source>
        <translation>Цзяньян, Фуцзянь, Китай</translation>
    </message>
    <message>
        <source>So much iron that it rises to the surface and runs in fine streaks.</source>
        <translation>Железа так много, что оно всплывает и стекает тонкими штрихами.</translation>
    </message>
    <message>
        <source>Jun ware</source>
        <translation>Керамика цзюнь</translation>
    </message>
    <message>
        <source>Song to Yuan dynasty</source>
        <translation>Династии Сун — Юань</translation>
    </message>
    <message>
        <source>Yuzhou, Henan, China</source>
        <translation>Юйчжоу, Хэнань, Китай</translation>
    </message>
    <message>
        <source>The blue is scattered light, as in the sky. Copper makes the purple.</source>
        <translation>Голубой цвет — это рассеянный свет, как в небе. Пурпур даёт медь.</translation>
    </message>
    <message>
        <source>Longquan celadon</source>
        <translation>Селадон Лунцюань</translation>
    </message>
    <message>
        <source>Southern Song and Yuan dynasties</source>
        <translation>Династии Южная Сун и Юань</translation>
    </message>
    <message>
        <source>Zhejiang, China</source>
        <translation>Чжэцзян, Китай</translation>
    </message>
    <message>
        <source>A little iron turns this thick glaze as green as jade.</source>
        <translation>Немного железа — и толстый слой глазури зеленеет, как нефрит.</translation>
    </message>
    <message>
        <source>Longshan black pottery</source>
        <translation>Чёрная керамика Луншань</translation>
    </message>
    <message>
        <source>About 2600 to 2000 BC</source>
        <translation>Около 2600–2000 годов до н. э.</translation>
    </message>
    <message>
        <source>Shandong, China</source>
        <translation>Шаньдун, Китай</translation>
    </message>
    <message>
        <source>No glaze: smoke fills the polished clay with black carbon.</source>
        <translation>Без глазури: дым пропитывает лощёную глину чёрной сажей.</translation>
    </message>
    <message>
        <source>Qingbai ware</source>
        <translation>Фарфор цинбай</translation>
    </message>
    <message>
        <source>Song and Yuan dynasties</source>
        <translation>Династии Сун и Юань</translation>
    </message>
    <message>
        <source>Almost no iron: white where it is thin, and blue where it pools.</source>
        <translation>Железа почти нет: тонкий слой белый, а толстый — голубой.</translation>
    </message>
    <message>
        <source>Ru ware</source>
        <translation>Керамика жу</translation>
    </message>
    <message>
        <source>Late Northern Song dynasty</source>
        <translation>Конец династии Северная Сун</translation>
    </message>
    <message>
        <source>Baofeng, Henan, China</source>
        <translation>Баофэн, Хэнань, Китай</translation>
    </message>
    <message>
        <source>A trace of iron gives the blue of the sky after rain.</source>
        <translation>Капелька железа даёт цвет неба после дождя.</translation>
    </message>
    <message>
        <source>Tang sancai</source>
        <translation>Танский саньцай</translation>
    </message>
    <message>
        <source>Late 7th to mid 8th century</source>
        <translation>Конец VII — середина VIII века</translation>
    </message>
    <message>
        <source>Gongyi, Henan, China</source>
        <translation>Гунъи, Хэнань, Китай</translation>
    </message>
    <message>
        <source>Copper green and iron amber run together in a soft lead glaze.</source>
        <translation>Зелень меди и янтарь железа сливаются в легкоплавкой свинцовой глазури.</translation>
    </message>
    <message>
        <source>Yangshao painted pottery</source>
        <translation>Расписная керамика Яншао</translation>
    </message>
    <message>
        <source>About 5000 to 3000 BC</source>
        <translation>Около 5000–3000 годов до н. э.</translation>
    </message>
    <message>
        <source>No glaze: the clay is polished with a pebble and painted in black.</source>
        <translation>Без глазури: глину лощат камешком и расписывают чёрным.</translation>
    </message>
    <message>
        <source>Foliate dish</source>
        <translation>Блюдо-цветок</translation>
    </message>
    <message>
        <source>Ming dynasty</source>
        <translation>Династия Мин</translation>
    </message>
    <message>
        <source>It was thrown round. Then the soft wall was pressed in five times, to make petals.</source>
        <translation>Его сделали круглым, а потом вдавили мягкую стенку пять раз — вышли лепестки.</translation>
    </message>
    <message>
        <source>Drawn after Fitzwilliam Museum C.4-1953</source>
        <translation>По образцу из Музея Фицуильяма, C.4-1953</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Кувшин</translation>
    </message>
    <message>
        <source>Greece, about 530 BC</source>
        <translation>Греция, около 530 года до н. э.</translation>
    </message>
    <message>
        <source>A finger pulled the soft rim into a lip, so that wine would pour in a thin stream.</source>
        <translation>Мягкий край оттянули пальцем в слив, чтобы вино лилось тонкой струйкой.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.47</source>
        <translation>По образцу из Художественного музея Уолтерса, 48.47</translation>
    </message>
    <message>
        <source>Kylix</source>
        <translation>Килик</translation>
    </message>
    <message>
        <source>Greece, about 450 BC</source>
        <translation>Греция, около 450 года до н. э.</translation>
    </message>
    <message>
        <source>A wine cup for guests who lay on couches. Afterwards it hung on the wall by one handle.</source>
        <translation>Чаша для вина: гости пили из неё лёжа. Потом её вешали на стену за ручку.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.90</source>
        <translation>По образцу из Художественного музея Уолтерса, 48.90</translation>
    </message>
    <message>
        <source>Lidded jar</source>
        <translation>Горшок с крышкой</translation>
    </message>
    <message>
        <source>A ring under the lid hangs inside the mouth, so that it cannot slide off.</source>
        <translation>Кольцо под крышкой входит в горло и не даёт ей соскользнуть.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 49.759</source>
        <translation>По образцу из Художественного музея Уолтерса, 49.759</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Кружка</translation>
    </message>
    <message>
        <source>France, 1864</source>
        <translation>Франция, 1864 год</translation>
    </message>
    <message>
        <source>One handle keeps fingers away from a hot drink. It is stuck on when the pot has stiffened a little.</source>
        <translation>Ручка бережёт пальцы от горячего. Её прилепляют, когда сосуд немного подсохнет.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.1874, enlarged</source>
        <translation>По образцу из Художественного музея Уолтерса, 48.1874, с увеличением</translation>
    </message>
    <message>
        <source>Neck amphora</source>
        <translation>Амфора с горлом</translation>
    </message>
    <message>
        <source>Greece, about 480 BC</source>
        <translation>Греция, около 480 года до н. э.</translation>
    </message>
    <message>
        <source>Its name means “carried on both sides”. It held wine or oil.</source>
        <translation>Её название значит «несомая с двух сторон». В ней хранили вино или масло.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.58</source>
        <translation>По образцу из Художественного музея Уолтерса, 48.58</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Germany, 1724–25</source>
        <translation>Германия, 1724–1725 годы</translation>
    </message>
    <message>
        <source>The tip of the spout is as high as the rim. Any lower, and a full pot would spill.</source>
        <translation>Кончик носика — вровень с краем. Будь он ниже, из полного чайника текло бы.</translation>
    </message>
    <message>
        <source>Drawn after Walters Art Museum 48.2781</source>
        <translation>По образцу из Художественного музея Уолтерса, 48.2781</translation>
    </message>
    <message>
        <source>Tripod censer</source>
        <translation>Курильница-треножник</translation>
    </message>
    <message>
        <source>Yuan dynasty</source>
        <translation>Династия Юань</translation>
    </message>
    <message>
        <source>Three feet never wobble. The shape comes from bronze pots that once stood over a fire.</source>
        <translation>Три ножки никогда не шатаются. Форма взята у бронзовых котлов, что ставили над огнём.</translation>
    </message>
    <message>
        <source>Drawn after Asian Art Museum B60P108</source>
        <translation>По образцу из Музея азиатского искусства, B60P108</translation>
    </message>
    <message>
        <source>Delft plate</source>
        <translation>Тарелка из Делфта</translation>
    </message>
    <message>
        <source>Netherlands, 18th century</source>
        <translation>Нидерланды, XVIII век</translation>
    </message>
    <message>
        <source>It looks like porcelain, but under the white it is soft earthenware.</source>
        <translation>Похожа на фарфор, но под белой глазурью — мягкий фаянс.</translation>
    </message>
    <message>
        <source>A typical shape, not one object</source>
        <translation>Типичная форма, а не копия предмета</translation>
    </message>
    <message>
        <source>Covered vase</source>
        <translation>Ваза с крышкой</translation>
    </message>
    <message>
        <source>Vases like this stood in a row on a cupboard or over the fire.</source>
        <translation>Такие вазы ставили в ряд на шкафу или над камином.</translation>
    </message>
    <message>
        <source>Long-necked bottle</source>
        <translation>Длинногорлая бутыль</translation>
    </message>
    <message>
        <source>Ottoman Empire, 16th century</source>
        <translation>Османская империя, XVI век</translation>
    </message>
    <message>
        <source>A long neck is easy to hold, and pours in a thin stream.</source>
        <translation>Длинное горло удобно держать, и струйка из него тонкая.</translation>
    </message>
    <message>
        <source>Iznik dish</source>
        <translation>Блюдо Изник</translation>
    </message>
    <message>
        <source>Painters filled its middle with flowers that seem to sway in the wind.</source>
        <translation>В середине рисовали цветы, которые будто качаются на ветру.</translation>
    </message>
    <message>
        <source>Maebyeong</source>
        <translation>Мэбён</translation>
    </message>
    <message>
        <source>Korea, 12th and 13th centuries</source>
        <translation>Корея, XII–XIII века</translation>
    </message>
    <message>
        <source>Its shoulders are broad and its waist is slim. The name means “plum bottle”.</source>
        <translation>У этой вазы широкие плечики и тонкая талия. Имя значит «бутыль для сливы».</translation>
    </message>
    <message>
        <source>Raku tea bowl</source>
        <translation>Чаша раку</translation>
    </message>
    <message>
        <source>Japan, from the late 16th century</source>
        <translation>Япония, с конца XVI века</translation>
    </message>
    <message>
        <source>It is not quite round, and is made to rest in two hands.</source>
        <translation>Она не совсем круглая и удобно лежит в двух ладонях.</translation>
    </message>
    <message>
        <source>Westerwald jug</source>
        <translation>Кувшин Вестервальд</translation>
    </message>
    <message>
        <source>Germany, 17th century</source>
        <translation>Германия, XVII век</translation>
    </message>
    <message>
        <source>Stoneware does not leak, so jugs like this were shipped far and wide.</source>
        <translation>Каменная масса не протекает, и такие кувшины развозили по всему свету.</translation>
    </message>
    <message>
        <source>Samian bowl</source>
        <translation>Чаша сигиллата</translation>
    </message>
    <message>
        <source>Roman Gaul, 1st and 2nd centuries</source>
        <translation>Римская Галлия, I–II века</translation>
    </message>
    <message>
        <source>One mould made the same bowl again and again, for tables all over the empire.</source>
        <translation>В одной форме снова и снова делали одинаковые чаши для столов всей империи.</translation>
    </message>
    <message>
        <source>Attic black-figure</source>
        <translation>Чернофигурная роспись</translation>
    </message>
    <message>
        <source>From the late 7th century BC</source>
        <translation>С конца VII века до н. э.</translation>
    </message>
    <message>
        <source>Athens, Greece</source>
        <translation>Афины, Греция</translation>
    </message>
    <message>
        <source>Figures are painted in fine clay that fires black. Their lines are scratched through it.</source>
        <translation>Фигуры рисуют тонкой глиной, которая чернеет в огне. Линии по ней процарапывают.</translation>
    </message>
    <message>
        <source>Cizhou ware</source>
        <translation>Керамика цычжоу</translation>
    </message>
    <message>
        <source>11th to 14th century</source>
        <translation>XI–XIV века</translation>
    </message>
    <message>
        <source>Hebei and northern China</source>
        <translation>Хэбэй и север Китая</translation>
    </message>
    <message>
        <source>A coat of dark slip is cut away to show the white one under it.</source>
        <translation>Слой тёмного ангоба срезают, и под ним открывается белый.</translation>
    </message>
    <message>
        <source>Delft ware</source>
        <translation>Делфтский фаянс</translation>
    </message>
    <message>
        <source>17th and 18th centuries</source>
        <translation>XVII–XVIII века</translation>
    </message>
    <message>
        <source>Delft, Netherlands</source>
        <translation>Делфт, Нидерланды</translation>
    </message>
    <message>
        <source>Tin makes the glaze white, so that it hides the clay. Cobalt is painted on top.</source>
        <translation>Олово делает глазурь белой, и она скрывает глину. Сверху рисуют кобальтом.</translation>
    </message>
    <message>
        <source>Iznik ware</source>
        <translation>Керамика Изник</translation>
    </message>
    <message>
        <source>16th and 17th centuries</source>
        <translation>XVI–XVII века</translation>
    </message>
    <message>
        <source>Iznik, in the Ottoman Empire</source>
        <translation>Изник, Османская империя</translation>
    </message>
    <message>
        <source>Bright colours are outlined in black on white. The red is so thick that you can feel it.</source>
        <translation>Яркие цвета с чёрным контуром на белом. Красный слой такой толстый, что его можно нащупать.</translation>
    </message>
    <message>
        <source>Jian oil spot</source>
        <translation>Цзянь «капли масла»</translation>
    </message>
    <message>
        <source>Now and then the iron gathers in silvery drops instead of streaks.</source>
        <translation>Иногда железо собирается не в штрихи, а в серебристые капли.</translation>
    </message>
    <message>
        <source>Raku ware</source>
        <translation>Керамика раку</translation>
    </message>
    <message>
        <source>From about 1580</source>
        <translation>Примерно с 1580 г.</translation>
    </message>
    <message>
        <source>Kyoto, Japan</source>
        <translation>Киото, Япония</translation>
    </message>
    <message>
        <source>The bowl is shaped by hand, and lifted from the kiln while it still glows.</source>
        <translation>Чашу лепят руками и вынимают из печи ещё раскалённой.</translation>
    </message>
    <message>
        <source>Attic red-figure</source>
        <translation>Краснофигурная роспись</translation>
    </message>
    <message>
        <source>From about 530 BC</source>
        <translation>Примерно с 530 г. до н. э.</translation>
    </message>
    <message>
        <source>The background is painted black, and the figures are left in the red of the clay.</source>
        <translation>Фон закрашивают чёрным, а фигуры остаются красными, как сама глина.</translation>
    </message>
    <message>
        <source>Rhenish salt glaze</source>
        <translation>Рейнская соляная</translation>
    </message>
    <message>
        <source>From the late 16th century</source>
        <translation>С конца XVI века</translation>
    </message>
    <message>
        <source>Westerwald, Germany</source>
        <translation>Вестервальд, Германия</translation>
    </message>
    <message>
        <source>Salt is thrown into the fire. Its vapour glazes the clay with a skin like an orange’s.</source>
        <translation>В огонь бросают соль. Её пары покрывают глину глазурью, похожей на кожуру апельсина.</translation>
    </message>
    <message>
        <source>Roman samian ware</source>
        <translation>Терра сигиллата</translation>
    </message>
    <message>
        <source>1st to 3rd century</source>
        <translation>I–III века</translation>
    </message>
    <message>
        <source>Gaul, in the Roman Empire</source>
        <translation>Галлия, Римская империя</translation>
    </message>
    <message>
        <source>The bowl is pressed into a patterned mould, and dipped in fine clay that fires glossy red.</source>
        <translation>Чашу оттискивают в форме с узором и окунают в тонкую глину. В огне та краснеет и блестит.</translation>
    </message>
    <message>
        <source>Goryeo inlaid celadon</source>
        <translation>Селадон Корё с инкрустацией</translation>
    </message>
    <message>
        <source>12th and 13th centuries</source>
        <translation>XII–XIII века</translation>
    </message>
    <message>
        <source>Gangjin and Buan, Korea</source>
        <translation>Канджин и Пуан, Корея</translation>
    </message>
    <message>
        <source>In sanggam, the design is cut into the clay, filled with white and black, and glazed over.</source>
        <translation>В технике сангам узор вырезают в глине, заполняют белым и чёрным и покрывают глазурью.</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Китай</translation>
    </message>
    <message>
        <source>Ancient Greece</source>
        <translation>Древняя Греция</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Япония</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Корея</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Нидерланды</translation>
    </message>
    <message>
        <source>Earthenware</source>
        <translation>Фаянс</translation>
    </message>
    <message>
        <source>Ottoman Empire</source>
        <translation>Османская империя</translation>
    </message>
    <message>
        <source>Stonepaste</source>
        <translation>Кашин</translation>
    </message>
    <message>
        <source>Rhineland</source>
        <translation>Рейнланд</translation>
    </message>
    <message>
        <source>Roman Empire</source>
        <translation>Римская империя</translation>
    </message>
    <message>
        <source>Painted basin</source>
        <translation>Расписная миска</translation>
    </message>
    <message>
        <source>About 4000 to 3000 BC</source>
        <translation>Около 4000–3000 гг. до н. э.</translation>
    </message>
    <message>
        <source>The petals are not painted. They are the bare clay between the black shapes.</source>
        <translation>Лепестки не нарисованы. Это глина, оставшаяся между чёрными фигурами.</translation>
    </message>
    <message>
        <source>Jar with lugs</source>
        <translation>Сосуд с ушками</translation>
    </message>
    <message>
        <source>Only the top is painted. That is the part you see when the jar stands on the ground.</source>
        <translation>Расписан только верх. Именно его видно, когда сосуд стоит на земле.</translation>
    </message>
    <message>
        <source>Ringed vase</source>
        <translation>Ваза с кольцами</translation>
    </message>
    <message>
        <source>The glaze runs thin over each ring, so the pale clay shows through.</source>
        <translation>На каждом кольце глазурь тоньше, и сквозь неё видна светлая глина.</translation>
    </message>
    <message>
        <source>Lotus bowl</source>
        <translation>Чаша-лотос</translation>
    </message>
    <message>
        <source>It was filled with hot water, and a jug of wine stood in it to keep warm.</source>
        <translation>В неё наливали горячую воду и ставили кувшин с вином, чтобы оно не остыло.</translation>
    </message>
    <message>
        <source>Melon ewer</source>
        <translation>Кувшин-дыня</translation>
    </message>
    <message>
        <source>Its sides were pressed in while the clay was soft, to look like a melon.</source>
        <translation>Стенки вдавили, пока глина была мягкой, чтобы вышло похоже на дыню.</translation>
    </message>
    <message>
        <source>Jar on three feet</source>
        <translation>Горшок на трёх ножках</translation>
    </message>
    <message>
        <source>Three feet never wobble, even on rough ground.</source>
        <translation>Три ножки не качаются даже на неровном полу.</translation>
    </message>
    <message>
        <source>Stem cup</source>
        <translation>Кубок на ножке</translation>
    </message>
    <message>
        <source>The finest real ones are almost as thin as an eggshell.</source>
        <translation>Лучшие настоящие кубки почти так же тонки, как яичная скорлупа.</translation>
    </message>
</context>
<context>
    <name>ContentCheck</name>
    <message>
        <source>is not read here. Move it into %1</source>
        <translation>здесь не читается. Переместите его в %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 names nothing. Take it out, or use one of: %3</source>
        <translation>«%1» в %2 ничему не соответствует. Уберите это или выберите из списка: %3</translation>
    </message>
    <message>
        <source>is not a translation with a name such as %1</source>
        <translation>это не файл перевода с именем вида %1</translation>
    </message>
    <message>
        <source>The kiosk has no use for its kind, so take it away.</source>
        <translation>Такие файлы киоску не нужны, поэтому уберите его.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>Переименуйте его в %1.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Сохраните его как CSV.</translation>
    </message>
    <message>
        <source>nothing reads this file. %1</source>
        <translation>этот файл нигде не читается. %1</translation>
    </message>
    <message>
        <source>%1 leaves no tradition, so all are offered</source>
        <translation>%1 отключает все традиции, поэтому доступны все</translation>
    </message>
    <message>
        <source>If it shows a pot, add it under Collection.</source>
        <translation>Если в нём сосуд, добавьте его в разделе «Коллекция».</translation>
    </message>
    <message>
        <source>If it is the logo, choose it under Exhibit. If it shows a pot or a pattern, add it under Collection.</source>
        <translation>Если это логотип, выберите его в разделе «Экспозиция». Если это сосуд или узор, добавьте его в разделе «Коллекция».</translation>
    </message>
    <message>
        <source>Save it as WAV or MP3.</source>
        <translation>Сохраните его как WAV или MP3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>cannot be used (%1)</source>
        <translation>невозможно использовать (%1)</translation>
    </message>
    <message>
        <source>was deleted while the kiosk was running, and is being made again</source>
        <translation>удалён во время работы киоска и создаётся заново</translation>
    </message>
</context>
<context>
    <name>DayChart</name>
    <message>
        <source>Visits: %L1</source>
        <translation>Посещений: %L1</translation>
    </message>
    <message>
        <source>Busiest day: %L1</source>
        <translation>Максимум за день: %L1</translation>
    </message>
</context>
<context>
    <name>DaysSheet</name>
    <message>
        <source>Tap the first day and the last</source>
        <translation>Коснитесь первого и последнего дня</translation>
    </message>
    <message>
        <source>The whole month</source>
        <translation>Весь месяц</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Leave without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>Errand</name>
    <message>
        <source>Stopped before the end.</source>
        <translation>Прервано до завершения.</translation>
    </message>
    <message>
        <source>is past the limit of %1 files or %2 levels of folders</source>
        <translation>превышает предел числа файлов (%1) или уровней папок (%2)</translation>
    </message>
    <message>
        <source>no folder can be made here</source>
        <translation>здесь нельзя создать папку</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>is empty</source>
        <translation>не содержит данных</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>вложенность превышает предел уровней (%1)</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>обрывается</translation>
    </message>
    <message>
        <source>is not valid JSON (line %1)</source>
        <translation>не является корректным JSON (строка %1)</translation>
    </message>
    <message>
        <source>holds a number that is too large to read</source>
        <translation>содержит слишком большое число</translation>
    </message>
    <message>
        <source>is from a newer version of this program (format %1; this one reads up to %2)</source>
        <translation>создан в более новой версии программы (формат %1; эта читает форматы до %2 включительно)</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 отсутствует</translation>
    </message>
    <message>
        <source>must be a list of %1 items</source>
        <translation>должно быть списком с числом элементов %1</translation>
    </message>
    <message>
        <source>must be a list of %1 to %2 items</source>
        <translation>должно быть списком с числом элементов от %1 до %2</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>должно быть числом от %1 до %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>должно быть целым числом от %1 до %2</translation>
    </message>
    <message>
        <source>must be text of at most %1 bytes</source>
        <translation>должно быть текстом не длиннее %1 байт</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>должно быть одним из значений: %1</translation>
    </message>
    <message>
        <source>has letters that cannot be read. Save the file as UTF-8</source>
        <translation>содержит нечитаемые символы. Сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>has keys that are not known, and so are not used: %1. Check their spelling</source>
        <translation>содержит неизвестные ключи, которые поэтому не используются: %1. Проверьте их написание</translation>
    </message>
    <message>
        <source>has a trailing comma in line %1. Take out the comma after the last item</source>
        <translation>лишняя запятая в строке %1. Уберите запятую после последнего элемента</translation>
    </message>
    <message>
        <source>has curly quotes in line %1. Type straight ones (&quot;) in their place</source>
        <translation>типографские кавычки в строке %1. Замените их прямыми (&quot;)</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The last day must not be before the first, or more than 100 years after it.</source>
        <translation>Последний день не может быть раньше первого или позже него более чем на 100 лет.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Plug in a USB stick, or choose a place.</source>
        <translation>Вставьте флешку или выберите место.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Выбрать папку</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read (%1)</source>
        <translation>не удаётся прочитать (%1)</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>превышает предел в %1 МБ</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>не удаётся записать (%1)</translation>
    </message>
    <message>
        <source>The program met a fault of its own (%1).</source>
        <translation>В программе произошёл внутренний сбой (%1).</translation>
    </message>
</context>
<context>
    <name>FireScreen</name>
    <message>
        <source>Smoky fire</source>
        <translation>Дымный огонь</translation>
    </message>
    <message>
        <source>Clear fire</source>
        <translation>Чистый огонь</translation>
    </message>
    <message>
        <source>Little air, called reduction. Iron turns green, and copper red.</source>
        <translation>Мало воздуха — это восстановление. Железо зеленеет, медь краснеет.</translation>
    </message>
    <message>
        <source>Plenty of air, called oxidation. Iron turns brown, and copper green.</source>
        <translation>Много воздуха — это окисление. Железо буреет, медь зеленеет.</translation>
    </message>
    <message>
        <source>烧窑</source>
        <translation>烧窑</translation>
    </message>
    <message>
        <source>Fire your pot</source>
        <translation>Обожги сосуд</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Остывание</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Обжиг</translation>
    </message>
    <message>
        <source>As the pot cools, its colours arrive.</source>
        <translation>Сосуд остывает, и проступают цвета.</translation>
    </message>
    <message>
        <source>In the heat, the clay shrinks and turns as hard as stone.</source>
        <translation>От жара глина сжимается и твердеет, как камень.</translation>
    </message>
    <message>
        <source>The air in the kiln decides the colours.</source>
        <translation>Цвета зависят от воздуха в печи.</translation>
    </message>
    <message>
        <source>This ware needs just one kind of fire.</source>
        <translation>Этой керамике подходит только один огонь.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>Fires at about</source>
        <translation>Обжиг примерно при</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Light the kiln</source>
        <translation>Разжечь печь</translation>
    </message>
    <message>
        <source>First, air is let in. The whole pot turns red.</source>
        <translation>Сначала впускают воздух. Весь сосуд краснеет.</translation>
    </message>
    <message>
        <source>Then the vents are shut. In the smoke, it all turns black.</source>
        <translation>Потом заслонки закрывают. В дыму всё чернеет.</translation>
    </message>
    <message>
        <source>Last, air again. Bare clay turns red, and the gloss stays black.</source>
        <translation>Наконец, снова воздух. Чистая глина краснеет, а лак остаётся чёрным.</translation>
    </message>
    <message>
        <source>It is lifted out with tongs while it still glows.</source>
        <translation>Сосуд вынимают щипцами ещё раскалённым.</translation>
    </message>
    <message>
        <source>Salt is thrown in. Its vapour glazes the clay.</source>
        <translation>В печь бросают соль. Её пары глазуруют глину.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Открыть дверцу</translation>
    </message>
    <message>
        <source>Add wood</source>
        <translation>Подбросить дров</translation>
    </message>
    <message numerus="yes">
        <source>%Ln degree(s) Celsius</source>
        <translation>
            <numerusform>%Ln градус Цельсия</numerusform>
            <numerusform>%Ln градуса Цельсия</numerusform>
            <numerusform>%Ln градусов Цельсия</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiredLabel</name>
    <message>
        <source>Second glaze: %1</source>
        <translation>Вторая глазурь: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>g</source>
        <translation>г</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gram(s)</source>
        <translation>
            <numerusform>%Ln грамм</numerusform>
            <numerusform>%Ln грамма</numerusform>
            <numerusform>%Ln граммов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetList</name>
    <message>
        <source>This kiosk&apos;s name</source>
        <translation>Название этого киоска</translation>
    </message>
    <message>
        <source>Kiosks that share a server are listed here.</source>
        <translation>Здесь перечислены киоски с общим сервером.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>На связи %1 назад.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Is this kiosk gone for good?</source>
        <translation>Этот киоск убран насовсем?</translation>
    </message>
    <message>
        <source>It leaves the list. Its figures still count.</source>
        <translation>Он исчезнет из списка. Его статистика сохранится.</translation>
    </message>
</context>
<context>
    <name>FolderTarget</name>
    <message>
        <source>cannot be removed</source>
        <translation>не удаётся удалить</translation>
    </message>
    <message>
        <source>The folder is not there. Is its drive connected?</source>
        <translation>Папка не найдена. Подключён ли её диск?</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>%1. It was moved to %2</source>
        <translation>%1. Файл перемещён в %2</translation>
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
        <translation>Галерея</translation>
    </message>
    <message numerus="yes">
        <source>Visitors have made %Ln pot(s). Touch a pot to look at it.</source>
        <translation>
            <numerusform>Посетители сделали %Ln сосуд. Коснись сосуда, чтобы рассмотреть.</numerusform>
            <numerusform>Посетители сделали %Ln сосуда. Коснись любого, чтобы рассмотреть.</numerusform>
            <numerusform>Посетители сделали %Ln сосудов. Коснись любого, чтобы рассмотреть.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shelves are empty. Yours can be the first.</source>
        <translation>Полки пусты. Твой сосуд может стать первым.</translation>
    </message>
    <message>
        <source>Find my pot</source>
        <translation>Найти мой сосуд</translation>
    </message>
    <message>
        <source>Newer pots</source>
        <translation>Новее</translation>
    </message>
    <message>
        <source>Older pots</source>
        <translation>Старее</translation>
    </message>
    <message>
        <source>Back to my clay</source>
        <translation>К моей глине</translation>
    </message>
    <message>
        <source>Pot %L1</source>
        <translation>Сосуд %L1</translation>
    </message>
</context>
<context>
    <name>GlazeFile</name>
    <message>
        <source>must be a colour such as &quot;#7ba68d&quot;</source>
        <translation>должно быть цветом вида &quot;#7ba68d&quot;</translation>
    </message>
    <message>
        <source>must be made of the letters a to z, digits and hyphens</source>
        <translation>должно состоять из букв от a до z, цифр и дефисов</translation>
    </message>
    <message>
        <source>has a glaze larger than the limit of %1 kB</source>
        <translation>содержит глазурь, превышающую предел в %1 КБ</translation>
    </message>
    <message>
        <source>id is already used by %1</source>
        <translation>id уже используется в %1</translation>
    </message>
    <message>
        <source>id is missing. If this is the label of a piece and not a glaze, put its outline beside it: %1</source>
        <translation>нет id. Если это этикетка образца, а не глазурь, положите рядом его контур: %1</translation>
    </message>
</context>
<context>
    <name>GlazeGrid</name>
    <message>
        <source>More glazes</source>
        <translation>Ещё глазури</translation>
    </message>
</context>
<context>
    <name>GlazeScreen</name>
    <message>
        <source>Glaze</source>
        <translation>Глазурь</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Окунуть</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Роспись</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Узоры</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a potter&apos;s signature</comment>
        <translation>Клеймо</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>Выбери глазурь</translation>
    </message>
    <message>
        <source>Dip it again</source>
        <translation>Окуни ещё раз</translation>
    </message>
    <message>
        <source>Paint your pot</source>
        <translation>Распиши сосуд</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>Добавь узор</translation>
    </message>
    <message>
        <source>Sign your pot</source>
        <translation>Подпиши сосуд</translation>
    </message>
    <message>
        <source>Raw glaze is chalky. The colours come in the kiln.</source>
        <translation>Сырая глазурь похожа на мел. Цвета появятся в печи.</translation>
    </message>
    <message>
        <source>Choose a second glaze, then touch the pot to set its height.</source>
        <translation>Выбери вторую глазурь и коснись сосуда, чтобы задать её уровень.</translation>
    </message>
    <message>
        <source>Hold a finger still to draw a band, or move it to make waves.</source>
        <translation>Держи палец на месте — выйдет полоска, двигай — выйдут волны.</translation>
    </message>
    <message>
        <source>Paint on the pot. Drag beside it to turn it.</source>
        <translation>Рисуй на сосуде. Проведи рядом, чтобы повернуть его.</translation>
    </message>
    <message>
        <source>Choose a pattern, then touch the pot where it should go.</source>
        <translation>Выбери узор и коснись сосуда в нужном месте.</translation>
    </message>
    <message>
        <source>Potters put their own mark on the base. Draw yours.</source>
        <translation>Гончары ставят на дне своё клеймо. Нарисуй своё.</translation>
    </message>
    <message>
        <source>施釉</source>
        <translation>施釉</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot, then press “Here”.</source>
        <translation>Подведи кольцо к нужному месту и нажми «Здесь».</translation>
    </message>
    <message>
        <source>The pot can hold no more paint. Undo some, or take it to the kiln.</source>
        <translation>Больше краски не поместится. Отмени что-нибудь или неси сосуд в печь.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the wheel</comment>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>the wheel</comment>
        <translation>Крутить</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>В печь</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Штампы</translation>
    </message>
    <message>
        <source>Stamp a picture</source>
        <translation>Поставь штамп</translation>
    </message>
    <message>
        <source>It is still dry and dull. The shine comes in the kiln.</source>
        <translation>Пока всё сухое и тусклое. Блеск появится в печи.</translation>
    </message>
    <message>
        <source>Touch a shape to fill it, or drag up the pot for a band.</source>
        <translation>Коснись фигуры, чтобы залить её. Проведи вверх — выйдет полоска.</translation>
    </message>
    <message>
        <source>Touch the pot to place it. A second finger sizes and turns it.</source>
        <translation>Коснись сосуда — будет рисунок. Второй палец меняет размер и наклон.</translation>
    </message>
    <message>
        <source>This ware needs its own clay, so your pot is made of that now.</source>
        <translation>Этой керамике нужна своя глина, и теперь твой сосуд из неё.</translation>
    </message>
    <message>
        <source>Clear the pattern</source>
        <translation>Убрать узор</translation>
    </message>
    <message>
        <source>Put the pattern back</source>
        <translation>Вернуть узор</translation>
    </message>
    <message>
        <source>Trace the original</source>
        <translation>Обвести образец</translation>
    </message>
</context>
<context>
    <name>GroupFiles</name>
    <message>
        <source>does not have this group</source>
        <translation>не содержит этой группы</translation>
    </message>
    <message>
        <source>Pot %1 is waiting for approval, or has not reached this kiosk.</source>
        <translation>Сосуд %1 ждёт одобрения или ещё не дошёл до этого киоска.</translation>
    </message>
</context>
<context>
    <name>GroupList</name>
    <message>
        <source>Start a group</source>
        <translation>Начать группу</translation>
    </message>
    <message>
        <source>Pots that are kept here now join the group below.</source>
        <translation>Сохранённые здесь сосуды попадают в группу ниже.</translation>
    </message>
    <message>
        <source>Pots that are kept meanwhile belong together. It ends by itself after three hours.</source>
        <translation>Она собирает свои сосуды и завершается через три часа.</translation>
    </message>
    <message>
        <source>This kiosk</source>
        <translation>Этот киоск</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Все киоски</translation>
    </message>
    <message>
        <source>Group %L1 is at work</source>
        <translation>Группа %L1 работает</translation>
    </message>
    <message>
        <source>Group %L1</source>
        <translation>Группа %L1</translation>
    </message>
    <message>
        <source>Pots: %L1</source>
        <translation>Сосудов: %L1</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Вступить</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>End this group on every kiosk?</source>
        <translation>Завершить эту группу во всех киосках?</translation>
    </message>
    <message>
        <source>Pots that are kept later do not join it.</source>
        <translation>Сосуды, сохранённые позже, в неё не попадут.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-код</translation>
    </message>
    <message>
        <source>The teacher scans this for a page of all the group&apos;s pots.</source>
        <translation>Учитель сканирует код и видит все сосуды группы.</translation>
    </message>
    <message>
        <source>A sheet to print, and an archive</source>
        <translation>Лист для печати и архив</translation>
    </message>
</context>
<context>
    <name>HandworkChoices</name>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Ручка</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>handles that lie level</comment>
        <translation>Поперёк</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Дужка</translation>
    </message>
    <message>
        <source>Lugs</source>
        <translation>Ушки</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Рожки</translation>
    </message>
    <message>
        <source>Strap</source>
        <comment>a flat handle</comment>
        <translation>Лента</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Носик</translation>
    </message>
    <message>
        <source>Lip</source>
        <comment>for pouring</comment>
        <translation>Слив</translation>
    </message>
    <message>
        <source>Domed</source>
        <translation>Купол</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>lid</comment>
        <translation>Плоская</translation>
    </message>
    <message>
        <source>Tall</source>
        <comment>lid</comment>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Three feet</source>
        <translation>Три ножки</translation>
    </message>
    <message>
        <source>Four feet</source>
        <translation>Четыре ножки</translation>
    </message>
    <message>
        <source>Dent</source>
        <translation>Вмятина</translation>
    </message>
    <message>
        <source>Wavy rim</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Сплющить</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Дольки</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Желобки</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a way to carve</comment>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Comb</source>
        <comment>a way to carve</comment>
        <translation>Гребень</translation>
    </message>
    <message>
        <source>Stamp</source>
        <comment>a way to carve</comment>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>a way to carve</comment>
        <translation>Рельеф</translation>
    </message>
</context>
<context>
    <name>HandworkScreen</name>
    <message>
        <source>Handles</source>
        <translation>Ручки</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Носик</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Крышка</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Ножки</translation>
    </message>
    <message>
        <source>Press</source>
        <comment>the wall out of round</comment>
        <translation>Примять</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Резьба</translation>
    </message>
    <message>
        <source>Add handles</source>
        <translation>Прилепи ручки</translation>
    </message>
    <message>
        <source>Make it pour</source>
        <translation>Сделай носик</translation>
    </message>
    <message>
        <source>Make a lid</source>
        <translation>Сделай крышку</translation>
    </message>
    <message>
        <source>Give it feet</source>
        <translation>Прилепи ножки</translation>
    </message>
    <message>
        <source>Press the wall</source>
        <translation>Примни стенку</translation>
    </message>
    <message>
        <source>Carve the wall</source>
        <translation>Вырежи узор</translation>
    </message>
    <message>
        <source>Draw a loop out from the pot and back. Drag a handle to move it, or pull it off.</source>
        <translation>Нарисуй петлю от сосуда и обратно. Ручку можно передвинуть или оторвать.</translation>
    </message>
    <message>
        <source>Pull the rim for a lip, or draw a spout out from the wall.</source>
        <translation>Оттяни край, чтобы вышел слив, или вытяни носик из стенки.</translation>
    </message>
    <message>
        <source>Touch the pot for a lid. Then draw up its dome or its knob.</source>
        <translation>Коснись сосуда — появится крышка. Потом потяни вверх её купол или шишечку.</translation>
    </message>
    <message>
        <source>Touch the pot for feet. Draw it up to make them longer.</source>
        <translation>Коснись сосуда — появятся ножки. Потяни его вверх, и они станут длиннее.</translation>
    </message>
    <message>
        <source>Choose a shape, or press the pot with a finger.</source>
        <translation>Выбери форму или надави на сосуд пальцем.</translation>
    </message>
    <message>
        <source>Draw on the pot. Glaze will gather in the cuts.</source>
        <translation>Рисуй на сосуде. В бороздках соберётся глазурь.</translation>
    </message>
    <message>
        <source>修坯</source>
        <translation>修坯</translation>
    </message>
    <message>
        <source>Choose what to add. Then move it, or change its size, with the buttons.</source>
        <translation>Выбери, что добавить. Потом двигай это или меняй размер кнопками.</translation>
    </message>
    <message>
        <source>The pot can take no more of those. Undo some, or go on.</source>
        <translation>Больше таких не поместится. Отмени что-нибудь или иди дальше.</translation>
    </message>
</context>
<context>
    <name>HeightSheet</name>
    <message>
        <source>How high is it?</source>
        <translation>Какова высота сосуда?</translation>
    </message>
    <message>
        <source>In millimetres, from foot to rim, without handles or lid.</source>
        <translation>В миллиметрах, от ножки до края, без ручек и крышки.</translation>
    </message>
</context>
<context>
    <name>HoursForm</name>
    <message>
        <source>Sleep outside opening hours</source>
        <translation>Спать в нерабочее время</translation>
    </message>
    <message>
        <source>A touch wakes it. This PC&apos;s clock says %1.</source>
        <translation>Касание будит киоск. На часах этого ПК: %1.</translation>
    </message>
    <message>
        <source>It stays awake, because this PC&apos;s clock is wrong: %1.</source>
        <translation>Киоск не засыпает: часы этого ПК неверны (%1).</translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation>Открыто в этот день</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Закрытие</translation>
    </message>
    <message>
        <source>Use these hours on every open day</source>
        <translation>Эти часы для всех рабочих дней</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>The server cannot be reached. Check the network and the address.</source>
        <translation>Сервер недоступен. Проверьте сеть и адрес.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Сервер не ответил вовремя.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, or this PC&apos;s clock is wrong.</source>
        <translation>Сертификат сервера не является доверенным, или часы этого ПК идут неверно.</translation>
    </message>
    <message>
        <source>The connection failed (%1).</source>
        <translation>Сбой соединения (%1).</translation>
    </message>
    <message>
        <source>The address is not one that pots can be stored at.</source>
        <translation>По этому адресу нельзя хранить сосуды.</translation>
    </message>
    <message>
        <source>The server says that this PC&apos;s clock is wrong.</source>
        <translation>Сервер сообщает, что часы этого ПК идут неверно.</translation>
    </message>
    <message>
        <source>The server refused the user name or the password.</source>
        <translation>Сервер отклонил имя пользователя или пароль.</translation>
    </message>
    <message>
        <source>The server does not accept a file of this size.</source>
        <translation>Сервер не принимает файлы такого размера.</translation>
    </message>
    <message>
        <source>The server has no room left.</source>
        <translation>На сервере не осталось места.</translation>
    </message>
    <message>
        <source>The server has moved to another address.</source>
        <translation>Сервер переехал на другой адрес.</translation>
    </message>
    <message>
        <source>The server has a fault of its own.</source>
        <translation>На самом сервере произошёл сбой.</translation>
    </message>
    <message>
        <source>The server&apos;s list of files cannot be read.</source>
        <translation>Не удаётся прочитать список файлов сервера.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The hub asked for a restart or a shutdown, which this PC refused (%1).</source>
        <translation>Хаб запросил перезагрузку или выключение, но ПК отказал (%1).</translation>
    </message>
    <message>
        <source>What answers there is not an Exhibitera hub.</source>
        <translation>По этому адресу отвечает не хаб Exhibitera.</translation>
    </message>
</context>
<context>
    <name>HubForm</name>
    <message>
        <source>Address of the Exhibitera hub</source>
        <translation>Адрес хаба Exhibitera</translation>
    </message>
    <message>
        <source>It may put the screens to sleep and wake them</source>
        <translation>Может усыплять и будить экраны</translation>
    </message>
    <message>
        <source>It may have settings and content read again</source>
        <translation>Может перечитывать настройки и материалы</translation>
    </message>
    <message>
        <source>It may restart the PC</source>
        <translation>Может перезагружать ПК</translation>
    </message>
    <message>
        <source>Exhibitera 6 does not send this to a kiosk that has no open port.</source>
        <translation>Exhibitera 6 не отправляет это киоску без открытого порта.</translation>
    </message>
    <message>
        <source>It may switch the PC off</source>
        <translation>Может выключать ПК</translation>
    </message>
    <message>
        <source>The hub is answering.</source>
        <translation>Хаб отвечает.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>Ты ещё здесь?</translation>
    </message>
    <message numerus="yes">
        <source>Touch anywhere to go on. Otherwise the wheel is cleared in %Ln second(s).</source>
        <translation>
            <numerusform>Коснись экрана, чтобы продолжить. Иначе круг очистится через %Ln секунду.</numerusform>
            <numerusform>Коснись экрана, чтобы продолжить. Иначе круг очистится через %Ln секунды.</numerusform>
            <numerusform>Коснись экрана, чтобы продолжить. Иначе круг очистится через %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am still here</source>
        <translation>Я здесь</translation>
    </message>
    <message>
        <source>Press any key or touch the screen to go on.</source>
        <translation>Нажми любую клавишу или коснись экрана, чтобы продолжить.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>Working. Leave the USB stick in.</source>
        <translation>Идёт работа. Не вынимайте флешку.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Не завершено.</translation>
    </message>
    <message>
        <source>Copied: %L1 · Already there: %L2 · Problems: %L3</source>
        <translation>Скопировано: %L1 · Уже было: %L2 · Проблем: %L3</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>You made this pot</source>
        <translation>Этот сосуд — твоя работа</translation>
    </message>
    <message>
        <source>Your postcard</source>
        <translation>Твоя открытка</translation>
    </message>
    <message>
        <source>Press and hold the picture to save it.</source>
        <translation>Нажми на картинку и удерживай, чтобы сохранить её.</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>Забери с собой</translation>
    </message>
    <message>
        <source>For a 3D printer</source>
        <translation>Для 3D-принтера</translation>
    </message>
    <message>
        <source>In 3D, with its glaze</source>
        <translation>В 3D, с глазурью</translation>
    </message>
    <message>
        <source>To open on a kiosk</source>
        <translation>Чтобы открыть в киоске</translation>
    </message>
    <message>
        <source>If nothing downloads, open this page in your browser.</source>
        <translation>Если файлы не скачиваются, открой эту страницу в браузере.</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>L</source>
        <translation>л</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>мл</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>g</source>
        <translation>г</translation>
    </message>
    <message>
        <source>Second glaze: %1</source>
        <translation>Вторая глазурь: %1</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys, to turn it.</source>
        <translation>Поворачивай пальцем или клавишами со стрелками.</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>%1, looking down</source>
        <translation>%1, вид сверху</translation>
    </message>
    <message>
        <source>%1, looking up</source>
        <translation>%1, вид снизу</translation>
    </message>
    <message>
        <source>See it on your table</source>
        <translation>Посмотреть на своём столе</translation>
    </message>
    <message>
        <source>Save the postcard</source>
        <translation>Сохранить открытку</translation>
    </message>
    <message>
        <source>A tall vase with a narrow neck</source>
        <translation>Высокая ваза с узким горлом</translation>
    </message>
    <message>
        <source>A round vase with a narrow neck</source>
        <translation>Круглая ваза с узким горлом</translation>
    </message>
    <message>
        <source>A pot with a waist and a flaring mouth</source>
        <translation>Сосуд с перехватом и широким устьем</translation>
    </message>
    <message>
        <source>A tall jar</source>
        <translation>Высокий горшок</translation>
    </message>
    <message>
        <source>A round jar</source>
        <translation>Круглый горшок</translation>
    </message>
    <message>
        <source>A low, wide jar</source>
        <translation>Низкий широкий горшок</translation>
    </message>
    <message>
        <source>A plate</source>
        <translation>Тарелка</translation>
    </message>
    <message>
        <source>A shallow bowl</source>
        <translation>Неглубокая чаша</translation>
    </message>
    <message>
        <source>A deep bowl</source>
        <translation>Глубокая чаша</translation>
    </message>
    <message>
        <source>A tall pot with straight sides</source>
        <translation>Высокий сосуд с прямыми стенками</translation>
    </message>
    <message>
        <source>A pot with straight sides</source>
        <translation>Сосуд с прямыми стенками</translation>
    </message>
    <message>
        <source>A pot that widens toward the rim</source>
        <translation>Сосуд, который расширяется кверху</translation>
    </message>
    <message>
        <source>A pot with gently curved sides</source>
        <translation>Сосуд с плавно изогнутыми стенками</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>ручка</translation>
    </message>
    <message>
        <source>handles</source>
        <translation>ручки</translation>
    </message>
    <message>
        <source>a spout</source>
        <translation>носик</translation>
    </message>
    <message>
        <source>a pouring lip</source>
        <translation>слив</translation>
    </message>
    <message>
        <source>a lid</source>
        <translation>крышка</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>ножки</translation>
    </message>
    <message>
        <source>a pressed wall</source>
        <translation>вмятины на стенке</translation>
    </message>
    <message>
        <source>carved patterns</source>
        <translation>резные узоры</translation>
    </message>
    <message numerus="yes">
        <source>%Ln centimetre(s)</source>
        <translation>
            <numerusform>%Ln сантиметр</numerusform>
            <numerusform>%Ln сантиметра</numerusform>
            <numerusform>%Ln сантиметров</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 high and %3 wide.</source>
        <translation>%1, высота %2, ширина %3.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Есть %1.</translation>
    </message>
    <message>
        <source>Kneaded clay</source>
        <translation>Размяли глину</translation>
    </message>
    <message>
        <source>Shaped a pot</source>
        <translation>Придали форму</translation>
    </message>
    <message>
        <source>Glazed it</source>
        <translation>Покрыли глазурью</translation>
    </message>
    <message>
        <source>Fired it</source>
        <translation>Обожгли</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>Сохранили</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Посещения</translation>
    </message>
    <message>
        <source>Visits to the pottery exhibit</source>
        <translation>Посещения гончарного экспоната</translation>
    </message>
    <message>
        <source>All kiosks</source>
        <translation>Все киоски</translation>
    </message>
    <message>
        <source>A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.</source>
        <translation>Посещение — один сеанс у киоска, в том числе для нескольких человек. О посетителях ничего не хранится.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Докуда дошли</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Время, мин</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Глазури</translation>
    </message>
    <message>
        <source>Pots fired</source>
        <translation>Обожжено сосудов</translation>
    </message>
    <message>
        <source>Kiosks</source>
        <translation>Киоски</translation>
    </message>
    <message>
        <source>Pots kept</source>
        <translation>Сохранено сосудов</translation>
    </message>
    <message>
        <source>Days with visits</source>
        <translation>Дней с посещениями</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Прочие</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>По дням</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Our pots</source>
        <translation>Наши сосуды</translation>
    </message>
    <message>
        <source>Enter a pot&apos;s code at the exhibit to see it again.</source>
        <translation>Введите код сосуда в киоске, чтобы увидеть его снова.</translation>
    </message>
    <message>
        <source>Pots appear here soon after they are kept.</source>
        <translation>Сосуды появляются здесь вскоре после сохранения.</translation>
    </message>
    <message>
        <source>Choose a pot to turn it, and to download it.</source>
        <translation>Выберите сосуд, чтобы повернуть и скачать его.</translation>
    </message>
</context>
<context>
    <name>KeptPotFile</name>
    <message>
        <source>must be 32 hexadecimal digits</source>
        <translation>должен состоять из 32 шестнадцатеричных цифр</translation>
    </message>
</context>
<context>
    <name>KneadScreen</name>
    <message>
        <source>Small</source>
        <translation>Маленький</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большой</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Фарфор</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Каменная масса</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Красная глина</translation>
    </message>
    <message>
        <source>揉泥</source>
        <translation>揉泥</translation>
    </message>
    <message>
        <source>Knead the clay</source>
        <translation>Разомни глину</translation>
    </message>
    <message>
        <source>Well kneaded! It is ready for the wheel.</source>
        <translation>Отлично! Глину можно нести на круг.</translation>
    </message>
    <message>
        <source>Press it and push it. Kneading drives out the air.</source>
        <translation>Дави и мни. Так из глины выходит воздух.</translation>
    </message>
    <message>
        <source>Press the clay</source>
        <translation>Мять глину</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>По образцу</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Другой образец</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>To the wheel</source>
        <translation>На круг</translation>
    </message>
</context>
<context>
    <name>LabelForm</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Рассказ</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Инвентарный номер</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>What gives it its look</source>
        <translation>Почему она так выглядит</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>One with no words shows the English.</source>
        <translation>Если текста нет, показывается английский.</translation>
    </message>
</context>
<context>
    <name>LanguageOffer</name>
    <message>
        <source>Begin in this</source>
        <translation>Основной</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>Likeness</source>
        <translation>Сходство</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Ware</source>
        <translation>Керамика</translation>
    </message>
    <message>
        <source>It wears its own decoration</source>
        <translation>С собственной росписью</translation>
    </message>
    <message>
        <source>Unwrapped from the photographs.</source>
        <translation>Развёртка по фотографиям.</translation>
    </message>
    <message>
        <source>Photograph %L1</source>
        <translation>Фото %L1</translation>
    </message>
    <message>
        <source>How far round it was taken.</source>
        <translation>Угол поворота при съёмке.</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Добавить фото</translation>
    </message>
    <message>
        <source>Of the whole pot, from another side.</source>
        <translation>Сосуд целиком, с другой стороны.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Pottery Kiosk</source>
        <translation>Гончарный киоск</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>thickness of the pot</comment>
        <translation>Стенка</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Spare clay</source>
        <translation>Запас глины</translation>
    </message>
    <message>
        <source>ml</source>
        <translation>мл</translation>
    </message>
    <message numerus="yes">
        <source>%Ln millimetre(s)</source>
        <translation>
            <numerusform>%Ln миллиметр</numerusform>
            <numerusform>%Ln миллиметра</numerusform>
            <numerusform>%Ln миллиметров</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MotifFile</name>
    <message>
        <source>No pattern can be made of this. Frame a part that is bolder, and less long and thin.</source>
        <translation>Из этого не получится узор. Выделите рамкой более чёткую и не такую длинную и узкую часть.</translation>
    </message>
    <message>
        <source>is not a pattern that the kiosk made. Add it under Collection, Patterns</source>
        <translation>не является узором, созданным в киоске. Добавьте его в разделе «Коллекция», «Узоры»</translation>
    </message>
    <message>
        <source>has a pattern that is damaged, or one too many to load</source>
        <translation>содержит узор, который повреждён или превышает предел числа загружаемых узоров</translation>
    </message>
    <message>
        <source>is past the limit of %1 borders and as many stamps</source>
        <translation>превышает предел числа узоров и штампов (по %1)</translation>
    </message>
</context>
<context>
    <name>MotifGrid</name>
    <message>
        <source>Key fret</source>
        <translation>Меандр</translation>
    </message>
    <message>
        <source>Lotus petals</source>
        <translation>Лотос</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Облака</translation>
    </message>
    <message>
        <source>Ruyi heads</source>
        <translation>Жуи</translation>
    </message>
    <message>
        <source>Plantain leaves</source>
        <translation>Листья банана</translation>
    </message>
    <message>
        <source>Flower scroll</source>
        <translation>Побеги</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Спирали</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>More patterns</source>
        <translation>Ещё узоры</translation>
    </message>
    <message>
        <source>Plain band</source>
        <translation>Полоска</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Бамбук</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Карп</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>Лотос</translation>
    </message>
    <message>
        <source>Peony</source>
        <translation>Пион</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Феникс</translation>
    </message>
    <message>
        <source>Fish pond</source>
        <translation>Пруд</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Учёный</translation>
    </message>
    <message>
        <source>Peony scroll</source>
        <translation>Побеги пиона</translation>
    </message>
    <message>
        <source>Peony roundel</source>
        <translation>Пион в круге</translation>
    </message>
    <message>
        <source>Cut petals</source>
        <translation>Лепестки</translation>
    </message>
    <message>
        <source>Songbird</source>
        <translation>Птичка</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Корова</translation>
    </message>
    <message>
        <source>Flower vase</source>
        <translation>Ваза цветов</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Гирлянда</translation>
    </message>
    <message>
        <source>Leaping hare</source>
        <translation>Заяц в прыжке</translation>
    </message>
    <message>
        <source>Lambrequin</source>
        <translation>Ламбрекен</translation>
    </message>
    <message>
        <source>Dutch landscape</source>
        <translation>Голландия</translation>
    </message>
    <message>
        <source>Landscape roundel</source>
        <translation>Пейзаж в круге</translation>
    </message>
    <message>
        <source>Leaf scrolls</source>
        <translation>Завитки</translation>
    </message>
    <message>
        <source>East Indiaman</source>
        <translation>Парусник</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>На коньках</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Flamed tulip</source>
        <translation>Пёстрый тюльпан</translation>
    </message>
    <message>
        <source>Tulip row</source>
        <translation>Тюльпаны</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Дельфин</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>Гоплит</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>Ivy wreath</source>
        <translation>Плющ</translation>
    </message>
    <message>
        <source>Laurel wreath</source>
        <translation>Лавровый венок</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Lyre player</source>
        <translation>Игра на лире</translation>
    </message>
    <message>
        <source>Meander</source>
        <translation>Меандр</translation>
    </message>
    <message>
        <source>Olive sprig</source>
        <translation>Ветка оливы</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Lotus and palmette</source>
        <translation>Лотос и пальметта</translation>
    </message>
    <message>
        <source>Palmette</source>
        <translation>Пальметта</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Бегун</translation>
    </message>
    <message>
        <source>Tongues</source>
        <translation>Язычки</translation>
    </message>
    <message>
        <source>Running wave</source>
        <translation>Бегущая волна</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Птица</translation>
    </message>
    <message>
        <source>Blossoms</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>Dish bouquet</source>
        <translation>Букет</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Жгут</translation>
    </message>
    <message>
        <source>Carnation</source>
        <translation>Гвоздика</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Кипарис</translation>
    </message>
    <message>
        <source>Flower garden</source>
        <translation>Цветник</translation>
    </message>
    <message>
        <source>Hyacinth</source>
        <translation>Гиацинт</translation>
    </message>
    <message>
        <source>Lappets</source>
        <translation>Зубцы</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Роза</translation>
    </message>
    <message>
        <source>Saz leaf</source>
        <translation>Лист саз</translation>
    </message>
    <message>
        <source>Fish scales</source>
        <translation>Чешуя</translation>
    </message>
    <message>
        <source>Lateen ship</source>
        <translation>Кораблик</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>Wave and rock</source>
        <translation>Волны и скалы</translation>
    </message>
    <message>
        <source>Hakeme sweep</source>
        <translation>Мазок хакэмэ</translation>
    </message>
    <message>
        <source>Cherry blossoms</source>
        <translation>Сакура</translation>
    </message>
    <message>
        <source>Standing crane</source>
        <translation>Журавль</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Стрекоза</translation>
    </message>
    <message>
        <source>Mount Fuji</source>
        <translation>Гора Фудзи</translation>
    </message>
    <message>
        <source>Autumn grasses</source>
        <translation>Осенние травы</translation>
    </message>
    <message>
        <source>Maple leaves</source>
        <translation>Листья клёна</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Сосна</translation>
    </message>
    <message>
        <source>Plover</source>
        <translation>Зуёк</translation>
    </message>
    <message>
        <source>Plum branch</source>
        <translation>Ветка сливы</translation>
    </message>
    <message>
        <source>Leaping rabbit</source>
        <translation>Кролик в прыжке</translation>
    </message>
    <message>
        <source>Linked circles</source>
        <translation>Цепь колец</translation>
    </message>
    <message>
        <source>Korin stream</source>
        <translation>Ручей Корина</translation>
    </message>
    <message>
        <source>Seigaiha waves</source>
        <translation>Волны сэйгайха</translation>
    </message>
    <message>
        <source>Boy in vines</source>
        <translation>Мальчик и лоза</translation>
    </message>
    <message>
        <source>Chrysanthemum spray</source>
        <translation>Хризантема</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облако</translation>
    </message>
    <message>
        <source>Flying crane</source>
        <translation>Полёт журавля</translation>
    </message>
    <message>
        <source>Thousand cranes</source>
        <translation>Тысяча журавлей</translation>
    </message>
    <message>
        <source>Chrysanthemum row</source>
        <translation>Ряд хризантем</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Утка</translation>
    </message>
    <message>
        <source>Inlaid fret</source>
        <translation>Меандр сангам</translation>
    </message>
    <message>
        <source>Inlaid lotus petals</source>
        <translation>Лотос сангам</translation>
    </message>
    <message>
        <source>Crane roundel</source>
        <translation>Журавль в круге</translation>
    </message>
    <message>
        <source>Vine scroll</source>
        <translation>Лоза</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>Ива</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <translation>Ворот-облако</translation>
    </message>
    <message>
        <source>Bearded face</source>
        <translation>Бородач</translation>
    </message>
    <message>
        <source>Chequer</source>
        <translation>Шашечки</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Пояски</translation>
    </message>
    <message>
        <source>Flower stems</source>
        <translation>Стебли цветов</translation>
    </message>
    <message>
        <source>Flutes</source>
        <translation>Желобки</translation>
    </message>
    <message>
        <source>Rampant lion</source>
        <translation>Лев на дыбах</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>Ромбы</translation>
    </message>
    <message>
        <source>Arms medallion</source>
        <translation>Герб</translation>
    </message>
    <message>
        <source>Oak sprig</source>
        <translation>Ветка дуба</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Розетка</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Розетки</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Олень</translation>
    </message>
    <message>
        <source>Bead row</source>
        <translation>Бусины</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Кабан</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Орёл</translation>
    </message>
    <message>
        <source>Festoons</source>
        <translation>Фестоны</translation>
    </message>
    <message>
        <source>Gadroons</source>
        <translation>Дольки</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Гладиатор</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Заяц</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Гончая</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Охота</translation>
    </message>
    <message>
        <source>Egg and tongue</source>
        <translation>Ионики</translation>
    </message>
    <message>
        <source>Vine leaf</source>
        <translation>Лист лозы</translation>
    </message>
    <message>
        <source>Leaf wreath</source>
        <translation>Венок</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Лепестки</translation>
    </message>
    <message>
        <source>Carved lotus</source>
        <translation>Резной лотос</translation>
    </message>
    <message>
        <source>Cloud collar with flowers</source>
        <translation>Облачный ворот с цветами</translation>
    </message>
    <message>
        <source>Lotus panels</source>
        <translation>Лотосовые панели</translation>
    </message>
    <message>
        <source>Cut peonies</source>
        <translation>Резные пионы</translation>
    </message>
    <message>
        <source>Garden with birds</source>
        <translation>Сад с птицами</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Поединок</translation>
    </message>
    <message>
        <source>Musicians</source>
        <translation>Музыканты</translation>
    </message>
    <message>
        <source>Flower sprays</source>
        <translation>Цветущие ветви</translation>
    </message>
    <message>
        <source>Flock of cranes</source>
        <translation>Стая журавлей</translation>
    </message>
    <message>
        <source>Roundels on stems</source>
        <translation>Розетки на стеблях</translation>
    </message>
    <message>
        <source>Arches and medallions</source>
        <translation>Арки и медальоны</translation>
    </message>
    <message>
        <source>Whirls and nets</source>
        <translation>Вихри и сетки</translation>
    </message>
</context>
<context>
    <name>MotifPage</name>
    <message>
        <source>Left side</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Drag a frame round the figure.</source>
        <translation>Обведите фигуру рамкой.</translation>
    </message>
    <message>
        <source>Drag a frame round one repeat of the border.</source>
        <translation>Обведите рамкой один повтор узора.</translation>
    </message>
    <message>
        <source>Use it as</source>
        <translation>Использовать как</translation>
    </message>
    <message>
        <source>A stamp</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>A border</source>
        <translation>Узор по кругу</translation>
    </message>
    <message>
        <source>How much counts as paint</source>
        <translation>Что считать краской</translation>
    </message>
    <message>
        <source>Swap paint and ground</source>
        <translation>Поменять краску и фон</translation>
    </message>
</context>
<context>
    <name>Niche</name>
    <message>
        <source>Yours</source>
        <translation>Твоя работа</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Стереть цифру</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>Another setting on this page keeps it from going further.</source>
        <translation>Дальше не позволяет другая настройка на этой странице.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Больше</translation>
    </message>
</context>
<context>
    <name>OutlineFile</name>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>has no header with the columns height and radius (or diameter), in mm, cm, m or in</source>
        <translation>нет заголовка со столбцами height и radius (или diameter) в mm, cm, m или in</translation>
    </message>
    <message>
        <source>the cell under &quot;%1&quot; is empty</source>
        <translation>ячейка в столбце «%1» пуста</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a number</source>
        <translation>«%1» в столбце «%2» — не число</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it</source>
        <translation>в «%1» не тот десятичный разделитель, что в предыдущих числах</translation>
    </message>
    <message>
        <source>&quot;%1&quot; under &quot;%2&quot; is not a possible length</source>
        <translation>«%1» в столбце «%2» — недопустимая длина</translation>
    </message>
    <message>
        <source>two columns have the same name</source>
        <translation>у двух столбцов одно имя</translation>
    </message>
    <message>
        <source>only one column names its unit; name it in both</source>
        <translation>единица указана только в одном столбце; укажи её в обоих</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>число строк превышает предел (%1)</translation>
    </message>
    <message>
        <source>there are more numbers than columns; with decimal commas, separate the columns by semicolons</source>
        <translation>чисел больше, чем столбцов; если в числах десятичная запятая, разделяй столбцы точкой с запятой</translation>
    </message>
    <message>
        <source>needs rows from foot to rim, at two heights or more</source>
        <translation>нужны строки от ножки до венчика, хотя бы для двух высот</translation>
    </message>
    <message>
        <source>the height turns back; list the outer wall alone, in order</source>
        <translation>высота меняет направление; перечисли по порядку только точки внешней стенки</translation>
    </message>
    <message>
        <source>the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height</source>
        <translation>высота контура — %1 мм, а сосуд должен быть от %2 до %3 мм; задай высоту</translation>
    </message>
    <message>
        <source>the radius reaches %1 mm, past the limit of %2</source>
        <translation>радиус достигает %1 мм при пределе %2</translation>
    </message>
    <message>
        <source>has points that do not lie in one upright plane through the pot</source>
        <translation>точки не лежат в одной вертикальной плоскости, проходящей через сосуд</translation>
    </message>
    <message>
        <source>does not say which column is which. Head them height and radius</source>
        <translation>не указано, что в каком столбце. Назовите их height и radius</translation>
    </message>
    <message>
        <source>is the section of a sherd: it has no floor that reaches the pot&apos;s axis</source>
        <translation>это разрез черепка: нет дна, доходящего до оси сосуда</translation>
    </message>
    <message>
        <source>has one wall, but does not say where the pot&apos;s axis is</source>
        <translation>есть одна стенка, но не указано, где ось сосуда</translation>
    </message>
    <message>
        <source>has %1 columns of numbers, so it is not the outline of one whole pot</source>
        <translation>столбцов с числами: %1, поэтому это не контур одного целого сосуда</translation>
    </message>
    <message>
        <source>is not a plain table. To use a picture, a workbook or a scan, trace it first</source>
        <translation>не является простой таблицей. Чтобы использовать изображение, книгу Excel или скан, сначала снимите с них контур</translation>
    </message>
</context>
<context>
    <name>OutlineForm</name>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>A picture does not tell it.</source>
        <translation>По изображению её не узнать.</translation>
    </message>
    <message>
        <source>Place of the white dots</source>
        <translation>Положение белых точек</translation>
    </message>
    <message>
        <source>Width at the dots</source>
        <translation>Ширина у точек</translation>
    </message>
    <message>
        <source>Lower or raise this end</source>
        <translation>Опустить или поднять конец</translation>
    </message>
    <message>
        <source>With the dots at the foot or the rim.</source>
        <translation>Когда точки у ножки или у края.</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Отменить последнее изменение</translation>
    </message>
</context>
<context>
    <name>OwnContent</name>
    <message>
        <source>The piece &quot;%1&quot; is made in this ware. Give it another first.</source>
        <translation>Образец «%1» сделан из этой керамики. Сначала выберите для него другую.</translation>
    </message>
</context>
<context>
    <name>OwnShelf</name>
    <message>
        <source>Visitors are not offered this one. See Exhibit: it, its ware&apos;s tradition or Handwork is off.</source>
        <translation>Посетителям недоступен. См. «Экспозиция»: отключён он сам, традиция его керамики или «Ручная отделка».</translation>
    </message>
    <message>
        <source>Offer it earlier</source>
        <translation>Ближе к началу</translation>
    </message>
    <message>
        <source>Offer it later</source>
        <translation>Ближе к концу</translation>
    </message>
    <message>
        <source>Cut a pattern</source>
        <translation>Вырезать узор</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Visitors&apos; pots stay as they are.</source>
        <translation>Сосуды посетителей не изменятся.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
</context>
<context>
    <name>PartsForm</name>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Two handles</source>
        <translation>Две ручки</translation>
    </message>
    <message>
        <source>Level handles</source>
        <translation>Горизонтальные ручки</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>is too large to load, at %1 by %2 pixels. Make it smaller</source>
        <translation>изображение слишком велико для загрузки: %1 на %2 пикс. Уменьшите его</translation>
    </message>
    <message>
        <source>is not a picture that can be read (%1)</source>
        <translation>не удаётся прочитать как изображение (%1)</translation>
    </message>
</context>
<context>
    <name>PieceFile</name>
    <message>
        <source>would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. If its numbers are centimetres, write cm in the header</source>
        <translation>получится %1 мм в высоту и %2 мм в ширину, а на круге не сделать ничего меньше %3 на %4 мм. Если числа даны в сантиметрах, напишите cm в заголовке</translation>
    </message>
    <message>
        <source>must be the name of a .jpg file in the same folder</source>
        <translation>должно быть именем файла .jpg в той же папке</translation>
    </message>
    <message>
        <source>its picture %1 is missing</source>
        <translation>нет его изображения %1</translation>
    </message>
    <message>
        <source>must not be where the foot is</source>
        <translation>не должно совпадать с положением ножки</translation>
    </message>
</context>
<context>
    <name>PieceLabel</name>
    <message>
        <source>Scaled down to %L1% to fit the wheel.</source>
        <translation>Размер уменьшен до %L1%, чтобы подошёл для круга.</translation>
    </message>
</context>
<context>
    <name>PieceLibrary</name>
    <message>
        <source>ware &quot;%1&quot; is not one of the glazes. Use one of: %2</source>
        <translation>ware «%1» нет среди глазурей. Выберите из списка: %2</translation>
    </message>
</context>
<context>
    <name>PiecePage</name>
    <message>
        <source>Label</source>
        <translation>Этикетка</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Drag the line where it is wrong, and the round grips to the middle of the foot and of the mouth.</source>
        <translation>Поправьте линию там, где она неверна, а круглые маркеры перетащите в центр ножки и горла.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Проведите пальцем, чтобы повернуть.</translation>
    </message>
    <message>
        <source>The ghost potter tries it</source>
        <translation>Пробует гончар-призрак</translation>
    </message>
    <message>
        <source>It has the same tools as a visitor.</source>
        <translation>У него те же инструменты, что у посетителя.</translation>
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
        <translation>Повтори образец</translation>
    </message>
    <message>
        <source>Touch a piece to read about it.</source>
        <translation>Коснись сосуда, чтобы узнать о нём.</translation>
    </message>
    <message>
        <source>My own shape</source>
        <translation>Своя форма</translation>
    </message>
    <message>
        <source>More pieces</source>
        <translation>Ещё образцы</translation>
    </message>
    <message>
        <source>Copy this one</source>
        <translation>Повторить этот</translation>
    </message>
</context>
<context>
    <name>PigmentTile</name>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Лиловый</translation>
    </message>
    <message>
        <source>Relief</source>
        <comment>raised clay</comment>
        <translation>Рельеф</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>through the slip</comment>
        <translation>Царапать</translation>
    </message>
    <message>
        <source>Resist</source>
        <comment>wax that keeps paint and glaze off</comment>
        <translation>Воск</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN has %1 to %2 digits.</source>
        <translation>В PIN-коде от %1 до %2 цифр.</translation>
    </message>
</context>
<context>
    <name>PinSheet</name>
    <message>
        <source>The two did not match. Begin again.</source>
        <translation>Коды не совпали. Начните заново.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Неверный PIN-код.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Задайте PIN-код</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Для сотрудников</translation>
    </message>
    <message>
        <source>There is no usable PIN. Set one on this PC with the command: %1</source>
        <translation>Нет действующего PIN-кода. Задайте его на этом ПК командой: %1</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again in %L1 s.</source>
        <translation>Неверный PIN-код. Повторите через %L1 с.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Введите PIN-код.</translation>
    </message>
    <message>
        <source>Enter it once more.</source>
        <translation>Введите его ещё раз.</translation>
    </message>
    <message>
        <source>Enter 4 to 12 digits.</source>
        <translation>Введите от 4 до 12 цифр.</translation>
    </message>
</context>
<context>
    <name>PlacingButtons</name>
    <message>
        <source>Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>move it round the pot</comment>
        <translation>Вбок</translation>
    </message>
    <message>
        <source>Bigger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the pot</comment>
        <translation>Повернуть</translation>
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
        <translation>Из галереи</translation>
    </message>
    <message>
        <source>Your pot is kept</source>
        <translation>Твой сосуд сохранён</translation>
    </message>
    <message>
        <source>Out of the kiln</source>
        <translation>Прямо из печи</translation>
    </message>
    <message>
        <source>Note this code. It brings your pot back on another day.</source>
        <translation>Запиши код. По нему ты найдёшь свой сосуд в другой день.</translation>
    </message>
    <message>
        <source>Yours is on the right. It has shrunk in the fire.</source>
        <translation>Твой — справа. В огне он стал меньше.</translation>
    </message>
    <message>
        <source>Use the buttons to look closer, inside or underneath.</source>
        <translation>Нажимай кнопки, чтобы взглянуть ближе, внутрь или на дно.</translation>
    </message>
    <message>
        <source>Drag to turn it and tilt it. Spread two fingers to look closer.</source>
        <translation>Крути и наклоняй его пальцем. Разведи два пальца, чтобы приблизить.</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Ближе</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Дно</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Start from this shape</source>
        <translation>Взять эту форму</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>Слепить ещё</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Крышка</translation>
    </message>
    <message>
        <source>A rare firing!</source>
        <translation>Редкий обжиг!</translation>
    </message>
    <message>
        <source>Your code is</source>
        <translation>Твой код</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Постучать</translation>
    </message>
</context>
<context>
    <name>PotFile</name>
    <message>
        <source>must hold pairs of numbers</source>
        <translation>должно содержать пары чисел</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points or %2 borders</source>
        <translation>превышает предел числа точек (%1) или узоров (%2)</translation>
    </message>
    <message>
        <source>must be at height 0</source>
        <translation>должно быть на высоте 0</translation>
    </message>
    <message>
        <source>must be at least %1 mm high</source>
        <translation>должно иметь высоту не менее %1 мм</translation>
    </message>
    <message>
        <source>must be higher than the point before it</source>
        <translation>должно быть выше предыдущей точки</translation>
    </message>
    <message>
        <source>is more than the %1 mm that this outline has room for</source>
        <translation>больше %1 мм, которые допускает этот контур</translation>
    </message>
    <message>
        <source>is less than the %1 ml of clay in the pot</source>
        <translation>меньше объёма глины в сосуде (%1 мл)</translation>
    </message>
    <message>
        <source>is JSON, but not a pot file</source>
        <translation>это JSON, но не файл сосуда</translation>
    </message>
    <message>
        <source>must be further from the wall than the point before it</source>
        <translation>должно быть дальше от стенки, чем предыдущая точка</translation>
    </message>
    <message>
        <source>is from a newer version of this program (it uses &quot;%1&quot;)</source>
        <translation>создан в более новой версии программы (использует «%1»)</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>встречается дважды</translation>
    </message>
    <message>
        <source>is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving</source>
        <translation>превышает предел числа ручек и носиков (%1), носиков (%2), деформаций (%3) или штрихов резьбы (%4)</translation>
    </message>
    <message>
        <source>must be at most %1 mm long</source>
        <translation>должно иметь длину не более %1 мм</translation>
    </message>
    <message>
        <source>must add up to at most %1</source>
        <translation>должно давать в сумме не более %1</translation>
    </message>
    <message>
        <source>must hold one number for each point</source>
        <translation>должно содержать по числу на точку</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stamps</source>
        <translation>превышает предел числа штампов (%1)</translation>
    </message>
</context>
<context>
    <name>PotSides</name>
    <message>
        <source>Outside</source>
        <translation>Снаружи</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
</context>
<context>
    <name>PotSorter</name>
    <message>
        <source>Pot %L1</source>
        <translation>Сосуд %L1</translation>
    </message>
    <message>
        <source>There are no pots here.</source>
        <translation>Здесь нет сосудов.</translation>
    </message>
    <message>
        <source>Tick the whole page</source>
        <translation>Отметить всю страницу</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Одобрить</translation>
    </message>
    <message>
        <source>Unfeature</source>
        <translation>Не выделять</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Выделить</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the ticked pots (%L1)?</source>
        <translation>Удалить отмеченные сосуды (%L1)?</translation>
    </message>
    <message>
        <source>A deleted pot can be brought back for 30 opening days.</source>
        <translation>Удалённый сосуд можно вернуть в течение 30 дней работы киоска.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Offer to copy</source>
        <translation>В образцы</translation>
    </message>
    <message>
        <source>Name the piece that visitors will copy</source>
        <translation>Назовите образец для посетителей</translation>
    </message>
    <message>
        <source>Export keepsakes</source>
        <translation>Экспорт сувениров</translation>
    </message>
</context>
<context>
    <name>ProblemNotice</name>
    <message>
        <source>That did not work</source>
        <translation>Не получилось</translation>
    </message>
    <message>
        <source>Your pot has not changed. Please tell a member of staff.</source>
        <translation>Твой сосуд не изменился. Пожалуйста, скажи сотруднику музея.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>No, go back</source>
        <translation>Нет, назад</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be opened, because %1 is not installed</source>
        <translation>не удаётся открыть: не установлен компонент %1</translation>
    </message>
    <message>
        <source>could not be read: it is damaged, or needs too much memory</source>
        <translation>не удалось прочитать: файл повреждён или требует слишком много памяти</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>время чтения превысило предел в %1 с</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>must be in a folder that is named after its language, such as %1</source>
        <translation>должен лежать в папке, названной по языку, например %1</translation>
    </message>
    <message>
        <source>holds no sound that can be played. Save it as WAV or MP3.</source>
        <translation>не содержит звука, который можно воспроизвести. Сохраните его как WAV или MP3.</translation>
    </message>
    <message>
        <source>is longer than %1 minutes</source>
        <translation>длиннее %1 минут</translation>
    </message>
</context>
<context>
    <name>RepeatButtons</name>
    <message>
        <source>Fewer</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Больше</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>It is not running.</source>
        <translation>Он не запущен.</translation>
    </message>
    <message>
        <source>It has gone quiet.</source>
        <translation>Он не выходит на связь.</translation>
    </message>
    <message>
        <source>Its clock is ahead of this one.</source>
        <translation>Его часы спешат по сравнению с этими.</translation>
    </message>
    <message>
        <source>Its disk is nearly full.</source>
        <translation>Его диск почти заполнен.</translation>
    </message>
    <message>
        <source>Uploads are failing: %1</source>
        <translation>Отправка не удаётся: %1</translation>
    </message>
    <message>
        <source>Another kiosk is a copy of this one. On one of them, delete %1 and restart.</source>
        <translation>Другой киоск — копия этого. В одном из них удалите %1 и перезапустите программу.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 kiosks</source>
        <translation>превышает предел числа киосков (%1)</translation>
    </message>
</context>
<context>
    <name>S3Target</name>
    <message>
        <source>The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.</source>
        <translation>Регион %1 неверен: бакет находится в %2. Укажите этот регион в адресе или добавьте к адресу %3.</translation>
    </message>
    <message>
        <source>The region %1 is wrong. Put the bucket&apos;s own in the address.</source>
        <translation>Регион %1 неверен. Укажите в адресе регион бакета.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>must be a colour such as %1</source>
        <translation>должно быть цветом, например %1</translation>
    </message>
    <message>
        <source>must be a JSON object of at most %1 keys</source>
        <translation>должно быть объектом JSON с числом ключей не более %1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 указано дважды</translation>
    </message>
    <message>
        <source>%1. Its default is used</source>
        <translation>%1. Взято значение по умолчанию</translation>
    </message>
    <message>
        <source>%1 does not fit the other clay settings, so %2 is used</source>
        <translation>%1 не согласуется с другими настройками глины, поэтому взято значение %2</translation>
    </message>
    <message>
        <source>must be hours such as %1, or %2</source>
        <translation>должно быть временем вида %1 или %2</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The last good settings are in use, and old pots are not being removed.</source>
        <translation>Действуют последние исправные настройки, старые сосуды не удаляются.</translation>
    </message>
</context>
<context>
    <name>ShapeScreen</name>
    <message>
        <source>Hand</source>
        <translation>Ладонь</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Палец</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Дощечка</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>Губка</translation>
    </message>
    <message>
        <source>Pull outward to widen, push in to narrow. Draw up to raise the wall.</source>
        <translation>Тяни наружу, чтобы расширить, внутрь — чтобы сузить, вверх — чтобы поднять.</translation>
    </message>
    <message>
        <source>A fingertip moves a narrow band. Use it for necks, lips and ridges.</source>
        <translation>Палец двигает узкую полоску. Делай им горлышко, венчик и валики.</translation>
    </message>
    <message>
        <source>A wooden edge makes straight slopes and sharp angles.</source>
        <translation>Дощечка делает ровные скаты и чёткие углы.</translation>
    </message>
    <message>
        <source>Rub up and down to smooth away bumps.</source>
        <translation>Води вверх и вниз, чтобы сгладить бугорки.</translation>
    </message>
    <message>
        <source>The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay.</source>
        <translation>Тоньше стенка быть не может. Укороти или сузь сосуд либо начни заново, взяв больше глины.</translation>
    </message>
    <message>
        <source>Any wider, and the wall would slump.</source>
        <translation>Ещё шире — и стенка осядет.</translation>
    </message>
    <message>
        <source>Any narrower, and the pot would close.</source>
        <translation>Сузишь ещё — и сосуд закроется.</translation>
    </message>
    <message>
        <source>Any taller, and the pot would topple.</source>
        <translation>Ещё выше — и сосуд упадёт.</translation>
    </message>
    <message>
        <source>Any lower, and there would be no pot left.</source>
        <translation>Ещё ниже — и сосуда не останется.</translation>
    </message>
    <message>
        <source>拉坯</source>
        <translation>拉坯</translation>
    </message>
    <message>
        <source>Shape your pot</source>
        <translation>Придай форму</translation>
    </message>
    <message>
        <source>Move the ring to a part of the pot. Then make that part wider or narrower.</source>
        <translation>Подведи кольцо к нужному месту. Затем расширь или сузь его.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Расширить</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Сузить</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>That is as close as I could come myself!</source>
        <translation>Точнее и у меня бы не вышло!</translation>
    </message>
    <message>
        <source>Choose a glaze</source>
        <translation>К глазури</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Другой образец</translation>
    </message>
    <message>
        <source>Copy a piece</source>
        <translation>По образцу</translation>
    </message>
    <message>
        <source>To the kiln</source>
        <translation>В печь</translation>
    </message>
    <message>
        <source>Run a finger along the bright line, from the foot to the rim.</source>
        <translation>Проведи пальцем по светлой линии снизу доверху.</translation>
    </message>
    <message>
        <source>Run a finger up beside the pot. The wall goes where your finger goes.</source>
        <translation>Веди пальцем вверх рядом с сосудом. Стенка пойдёт за ним.</translation>
    </message>
    <message>
        <source>Draw the wall up to thin it, and down to thicken it.</source>
        <translation>Веди вверх, и стенка станет тоньше, вниз — толще.</translation>
    </message>
    <message>
        <source>Pull the rim out and down, or push it in. Then choose its lip.</source>
        <translation>Отогни край наружу и вниз или загни внутрь. Потом выбери венчик.</translation>
    </message>
    <message>
        <source>Rub the bottom of the pot to cut a foot ring.</source>
        <translation>Потри низ сосуда, чтобы выточить ножку.</translation>
    </message>
    <message>
        <source>Flop! It happens to every potter. Undo it, or keep it.</source>
        <translation>Плюх! Так бывает у всех гончаров. Отмени или оставь так.</translation>
    </message>
    <message>
        <source>Careful! The wall can hardly stand.</source>
        <translation>Осторожно! Стенка еле держится.</translation>
    </message>
    <message>
        <source>Now a wall that is too thin, too tall or too wide can collapse.</source>
        <translation>Теперь слишком тонкая, высокая или широкая стенка может осесть.</translation>
    </message>
    <message>
        <source>Handles and more</source>
        <translation>Ручки и другое</translation>
    </message>
</context>
<context>
    <name>ShapingButtons</name>
    <message>
        <source>Trace</source>
        <translation>Обвести</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Точить</translation>
    </message>
    <message>
        <source>Turn out</source>
        <translation>Наружу</translation>
    </message>
    <message>
        <source>Turn in</source>
        <translation>Внутрь</translation>
    </message>
    <message>
        <source>Thinner</source>
        <translation>Тоньше</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Thicker</source>
        <translation>Толще</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Вниз</translation>
    </message>
</context>
<context>
    <name>ShapingTools</name>
    <message>
        <source>Rib</source>
        <translation>Цикля</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Толщина</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Ножка</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Овал</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Клин</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Срез</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Валик</translation>
    </message>
    <message>
        <source>Real clay</source>
        <translation>Как в жизни</translation>
    </message>
    <message>
        <source>First tools</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>SharedGallery</name>
    <message>
        <source>Staff have hidden or deleted this pot. They can show it again at a kiosk.</source>
        <translation>Сотрудники скрыли или удалили этот сосуд. Вернуть его можно в киоске.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Start again with a new lump?</source>
        <translation>Начать заново с новым комом глины?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Put your pot in the gallery?</source>
        <translation>Поставить сосуд в галерею?</translation>
    </message>
    <message>
        <source>Other visitors can see it there. Nothing about you is stored.</source>
        <translation>Там его увидят другие посетители. Данные о тебе не сохраняются.</translation>
    </message>
    <message>
        <source>Keep my pot</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Other visitors can see it once staff have looked at it. Nothing about you is stored.</source>
        <translation>Другие посетители увидят его, когда его посмотрит сотрудник музея. Данные о тебе не сохраняются.</translation>
    </message>
    <message>
        <source>Is this your pot?</source>
        <translation>Это твой сосуд?</translation>
    </message>
    <message>
        <source>The kiosk had to start again, but nothing was lost.</source>
        <translation>Киоск перезапустился, но ничего не пропало.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>ShelfOffer</name>
    <message>
        <source>Visitors can choose the ticked ones.</source>
        <translation>Посетителям доступны отмеченные.</translation>
    </message>
</context>
<context>
    <name>ShelfWords</name>
    <message>
        <source>Fresh from the kiln!</source>
        <translation>Только что из печи!</translation>
    </message>
    <message>
        <source>Made here by visitors</source>
        <translation>Работы наших посетителей</translation>
    </message>
    <message>
        <source>Make a pot, and it will stand here.</source>
        <translation>Слепи сосуд, и он появится здесь.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Speech is on. The right and left arrows go through the buttons, and Enter presses one. Press the speech key to hear everything again.</source>
        <translation>Чтение вслух включено. Стрелки вправо и влево перебирают кнопки, а клавиша ввода нажимает их. Нажми клавишу речи, чтобы услышать всё ещё раз.</translation>
    </message>
    <message>
        <source>Speech is on. Touch the instructions to hear them again.</source>
        <translation>Чтение вслух включено. Коснись подсказки, чтобы услышать её ещё раз.</translation>
    </message>
</context>
<context>
    <name>StaffClay</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 мм</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>Отклик</translation>
    </message>
    <message>
        <source>Starting pot</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Пределы</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Ком глины</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>It sets all of this page.</source>
        <translation>Задаёт всё на этой странице.</translation>
    </message>
    <message>
        <source>Young children</source>
        <translation>Для малышей</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>Точный</translation>
    </message>
    <message>
        <source>Usual clay</source>
        <translation>Основная глина</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Фарфор</translation>
    </message>
    <message>
        <source>Stoneware</source>
        <translation>Каменная масса</translation>
    </message>
    <message>
        <source>Red earthenware</source>
        <translation>Красная глина</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Чувствительность</translation>
    </message>
    <message>
        <source>At 100%, the clay stays under the finger.</source>
        <translation>При 100% глина точно следует за пальцем.</translation>
    </message>
    <message>
        <source>Reach of the hand</source>
        <translation>Охват ладони</translation>
    </message>
    <message>
        <source>How many layers above and below it move too.</source>
        <translation>Сколько слоёв выше и ниже движется вместе с ней.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Of the cylinder that a medium lump opens into.</source>
        <translation>У цилиндра, который выходит из среднего кома.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Толщина стенки</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>More layers make it taller, and allow finer detail.</source>
        <translation>Чем больше слоёв, тем выше сосуд и тоньше детали.</translation>
    </message>
    <message>
        <source>Height of a layer</source>
        <translation>Высота слоя</translation>
    </message>
    <message>
        <source>Facets around the pot</source>
        <translation>Граней по кругу</translation>
    </message>
    <message>
        <source>More look rounder. Fewer suit a slow PC.</source>
        <translation>Больше — круглее. Меньше — для слабого ПК.</translation>
    </message>
    <message>
        <source>Smallest radius</source>
        <translation>Мин. радиус</translation>
    </message>
    <message>
        <source>Largest radius</source>
        <translation>Макс. радиус</translation>
    </message>
    <message>
        <source>Lowest pot</source>
        <translation>Мин. высота</translation>
    </message>
    <message>
        <source>Tallest pot</source>
        <translation>Макс. высота</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Мин. толщина стенки</translation>
    </message>
    <message>
        <source>There the clay resists growing.</source>
        <translation>При ней глина уже тянется с трудом.</translation>
    </message>
    <message>
        <source>Thickest wall</source>
        <translation>Макс. толщина стенки</translation>
    </message>
    <message>
        <source>Past it, clay is put by until the pot grows.</source>
        <translation>Лишняя глина идёт в запас, пока сосуд не вырастет.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Упругость</translation>
    </message>
    <message>
        <source>How fast the block springs back.</source>
        <translation>Как быстро ком возвращает форму.</translation>
    </message>
    <message>
        <source>%1 /s²</source>
        <translation>%1 /с²</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Затухание</translation>
    </message>
    <message>
        <source>How soon it stops wobbling.</source>
        <translation>Как скоро он перестаёт дрожать.</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /с</translation>
    </message>
    <message>
        <source>Share of a dent that stays</source>
        <translation>Какая доля вмятины остаётся</translation>
    </message>
    <message>
        <source>Pots can collapse</source>
        <translation>Оседание</translation>
    </message>
    <message>
        <source>A strained wall always wobbles first.</source>
        <translation>Сначала стенка всегда качается.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>If the visitor asks</source>
        <translation>По желанию</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
</context>
<context>
    <name>StaffDisplay</name>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>High needs a graphics card.</source>
        <translation>Для высокого нужна видеокарта.</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>quality</comment>
        <translation>Базовое</translation>
    </message>
    <message>
        <source>High</source>
        <comment>quality</comment>
        <translation>Высокое</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>Размер экрана</translation>
    </message>
    <message>
        <source>From corner to corner. It keeps buttons at least 15 mm wide.</source>
        <translation>По диагонали. Нужен, чтобы ширина кнопок была от 15 мм.</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>inches</comment>
        <translation>%1″</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Clockwise. Touch turns too.</source>
        <translation>По часовой стрелке, вместе с касаниями.</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Проверка касаний</translation>
    </message>
    <message>
        <source>Shows every contact, and flags stuck ones.</source>
        <translation>Показывает все касания и отмечает залипшие.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>This PC is using High.</source>
        <translation>На этом ПК высокое качество.</translation>
    </message>
    <message>
        <source>This PC is using Light.</source>
        <translation>На этом ПК базовое качество.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>quality</comment>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Речь</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Each visit begins with this. At 0, it begins in silence.</source>
        <translation>С неё начинается каждый сеанс. При 0 он начинается без звука.</translation>
    </message>
    <message>
        <source>Highest volume</source>
        <translation>Предел громкости</translation>
    </message>
    <message>
        <source>Nothing is louder than this. At 0, there is no sound and no speech.</source>
        <translation>Громче не будет ничего. При 0 нет ни звука, ни речи.</translation>
    </message>
    <message>
        <source>Sound on the opening screen</source>
        <translation>Звук на начальном экране</translation>
    </message>
    <message>
        <source>The wheel and the kiln are heard while nobody is there.</source>
        <translation>Круг и печь слышны, даже когда никого нет.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Проверка звука</translation>
    </message>
    <message>
        <source>This PC has no sound server running, so nothing can be heard.</source>
        <translation>На этом ПК не запущен звуковой сервер, поэтому ничего не слышно.</translation>
    </message>
    <message>
        <source>Plays a note at that volume.</source>
        <translation>Играет ноту с этой громкостью.</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Часы работы</translation>
    </message>
    <message>
        <source>Rotation of the shelf</source>
        <translation>Поворот полки</translation>
    </message>
    <message>
        <source>For a second screen, which shows visitors&apos; pots.</source>
        <translation>Второй экран с работами посетителей.</translation>
    </message>
</context>
<context>
    <name>StaffExhibit</name>
    <message>
        <source>Museum</source>
        <translation>Музей</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Глазури</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Museum&apos;s name</source>
        <translation>Название музея</translation>
    </message>
    <message>
        <source>It stands on the opening screen.</source>
        <translation>Видно на начальном экране.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>PNG, JPEG or SVG, made for a dark background.</source>
        <translation>PNG, JPEG или SVG для тёмного фона.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Убрать логотип</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Цвет акцента</translation>
    </message>
    <message>
        <source>A dark colour is made lighter, so that it can be read.</source>
        <translation>Тёмный цвет осветляется, чтобы текст читался.</translation>
    </message>
    <message>
        <source>Kneading</source>
        <translation>Замес</translation>
    </message>
    <message>
        <source>Without it, a visit begins on the wheel.</source>
        <translation>Без него посетитель начинает с круга.</translation>
    </message>
    <message>
        <source>Glazing</source>
        <translation>Глазурование</translation>
    </message>
    <message>
        <source>Without it, pots are fired bare.</source>
        <translation>Без него сосуды обжигаются без глазури.</translation>
    </message>
    <message>
        <source>Decorating</source>
        <translation>Украшение</translation>
    </message>
    <message>
        <source>A second glaze, painting, borders and the potter&apos;s mark.</source>
        <translation>Вторая глазурь, роспись, узоры и клеймо гончара.</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>Without it, no new pots go into the gallery.</source>
        <translation>Без него новые сосуды не попадают в галерею.</translation>
    </message>
    <message>
        <source>Wait for a visitor</source>
        <translation>Ожидание посетителя</translation>
    </message>
    <message>
        <source>After this long without a touch, the kiosk asks if they are still there.</source>
        <translation>Если столько времени нет касаний, киоск спросит, здесь ли посетитель.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Wait for their answer</source>
        <translation>Ожидание ответа</translation>
    </message>
    <message>
        <source>Then the wheel is cleared for the next visitor.</source>
        <translation>Затем круг очищается для следующего посетителя.</translation>
    </message>
    <message>
        <source>Handwork</source>
        <translation>Ручная отделка</translation>
    </message>
    <message>
        <source>Handles, lids and carving, and the pieces that have them.</source>
        <translation>Ручки, крышки, резьба и образцы с ними.</translation>
    </message>
    <message>
        <source>Traditions</source>
        <translation>Традиции</translation>
    </message>
</context>
<context>
    <name>StaffFigures</name>
    <message>
        <source>Week</source>
        <translation>Неделя</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Месяц</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>How far visitors got</source>
        <translation>Докуда дошли</translation>
    </message>
    <message>
        <source>Kneaded</source>
        <translation>Замес</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Glazed</source>
        <translation>Глазурь</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Обжиг</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Витрина</translation>
    </message>
    <message>
        <source>Minutes spent</source>
        <translation>Время, мин</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Glazes</source>
        <translation>Глазури</translation>
    </message>
    <message>
        <source>PDF and Excel</source>
        <translation>PDF и Excel</translation>
    </message>
</context>
<context>
    <name>StaffFiles</name>
    <message>
        <source>Back up everything</source>
        <translation>Полная резервная копия</translation>
    </message>
    <message>
        <source>Pots, settings, content and figures. The PIN stays here.</source>
        <translation>Сосуды, настройки, материалы и статистика. PIN-код не копируется.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Open the backup&apos;s own folder. No pot is removed.</source>
        <translation>Откройте папку самой копии. Сосуды не удаляются.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Import pots</source>
        <translation>Импорт сосудов</translation>
    </message>
    <message>
        <source>A pot&apos;s JSON file, or a folder of them.</source>
        <translation>JSON-файл сосуда или папка с такими файлами.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Import content</source>
        <translation>Импорт материалов</translation>
    </message>
    <message>
        <source>Your own glazes, pieces to copy and translations.</source>
        <translation>Ваши глазури, образцы и переводы.</translation>
    </message>
    <message>
        <source>No pot has that code.</source>
        <translation>Сосуда с таким кодом нет.</translation>
    </message>
    <message>
        <source>Export a visitor&apos;s pot by its code</source>
        <translation>Экспорт сосуда по коду</translation>
    </message>
    <message>
        <source>For a 3D printer, as a glazed model and as a postcard.</source>
        <translation>Для 3D-принтера, как модель с глазурью и как открытка.</translation>
    </message>
    <message>
        <source>Export the gallery for another kiosk</source>
        <translation>Экспорт галереи для другого киоска</translation>
    </message>
    <message>
        <source>Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.</source>
        <translation>Без скрытых и удалённых. Для сувениров отметьте сосуды в галерее.</translation>
    </message>
</context>
<context>
    <name>StaffGallery</name>
    <message>
        <source>Delete old pots automatically?</source>
        <translation>Удалять старые сосуды автоматически?</translation>
    </message>
    <message>
        <source>Featured pots stay. A deleted pot can be brought back for 30 opening days.</source>
        <translation>Выделенные останутся. Удалённый сосуд можно вернуть в течение 30 дней работы киоска.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Waiting (%L1)</source>
        <translation>Ожидают (%L1)</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>На витрине</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Выделенные</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытые</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удалённые</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Show pots only after approval</source>
        <translation>Показывать только после одобрения</translation>
    </message>
    <message>
        <source>When this is off, they show at once. A maker&apos;s own code works either way.</source>
        <translation>Если выключено, сосуды видны сразу. Код автора работает в любом случае.</translation>
    </message>
    <message>
        <source>Delete pots after</source>
        <translation>Удалять сосуды через</translation>
    </message>
    <message>
        <source>Days that the kiosk runs: %L1</source>
        <translation>Дней работы киоска: %L1</translation>
    </message>
    <message>
        <source>Pots are kept for ever.</source>
        <translation>Сосуды хранятся бессрочно.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 дн.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Даты</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>Рассмотреть</translation>
    </message>
</context>
<context>
    <name>StaffPage</name>
    <message>
        <source>Defaults</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Put this page&apos;s settings back to their defaults?</source>
        <translation>Вернуть исходные настройки этой страницы?</translation>
    </message>
    <message>
        <source>%L1 d</source>
        <comment>days</comment>
        <translation>%L1 дн.</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translation>%L1 ч %L2 мин</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 мин</translation>
    </message>
</context>
<context>
    <name>StaffScreen</name>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Глина</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Screen and sound</source>
        <translation>Экран и звук</translation>
    </message>
</context>
<context>
    <name>StaffSharing</name>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>Соединение работает</translation>
    </message>
    <message>
        <source>The public address works too.</source>
        <translation>Публичный адрес тоже работает.</translation>
    </message>
    <message>
        <source>With no public address, visitors get no QR code.</source>
        <translation>Без публичного адреса посетители не получат QR-код.</translation>
    </message>
    <message>
        <source>Waiting to go up</source>
        <translation>Ждут отправки</translation>
    </message>
    <message>
        <source>Waiting to come down</source>
        <translation>Ждут получения</translation>
    </message>
    <message>
        <source>Since the last contact</source>
        <translation>С последней связи</translation>
    </message>
    <message>
        <source>No server is set, so pots stay on this kiosk.</source>
        <translation>Сервер не задан, поэтому сосуды остаются в этом киоске.</translation>
    </message>
    <message>
        <source>Pots are sent as soon as they are kept.</source>
        <translation>Сосуды отправляются сразу после сохранения.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Повторить сейчас</translation>
    </message>
    <message>
        <source>The kiosk also tries by itself. No pot is lost while it waits.</source>
        <translation>Киоск повторяет попытки и сам. Сосуды при этом не теряются.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Server or folder</source>
        <translation>Сервер или папка</translation>
    </message>
    <message>
        <source>User name or access key</source>
        <translation>Имя пользователя или ключ доступа</translation>
    </message>
    <message>
        <source>Password or secret key</source>
        <translation>Пароль или секретный ключ</translation>
    </message>
    <message>
        <source>One is stored. It is never shown.</source>
        <translation>Сохранён. Он никогда не показывается.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Ввести</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Публичный адрес</translation>
    </message>
    <message>
        <source>Where phones can read the same files. Without it there is no QR code.</source>
        <translation>Где телефоны читают те же файлы. Без него не будет QR-кода.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Проверка соединения</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
</context>
<context>
    <name>StaffSheets</name>
    <message>
        <source>Restore this backup?</source>
        <translation>Восстановить из этой копии?</translation>
    </message>
    <message>
        <source>Its settings and content replace the kiosk&apos;s. No pot is removed.</source>
        <translation>Её настройки и материалы заменят текущие. Сосуды не удаляются.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Не получилось</translation>
    </message>
    <message>
        <source>No whole pot was found</source>
        <translation>Целый сосуд не найден</translation>
    </message>
    <message>
        <source>Draw it myself</source>
        <translation>Нарисовать</translation>
    </message>
    <message>
        <source>Find a pot by its code</source>
        <translation>Найти сосуд по коду</translation>
    </message>
</context>
<context>
    <name>StaffStatus</name>
    <message>
        <source>This PC</source>
        <translation>Этот ПК</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Проблемы (%L1)</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Running for</source>
        <translation>Время работы</translation>
    </message>
    <message>
        <source>Since a visitor&apos;s last touch</source>
        <translation>С последнего касания посетителя</translation>
    </message>
    <message>
        <source>Frames a second, as visitors saw it</source>
        <translation>Кадров в секунду у посетителей</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Графика</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>Свободно на диске</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 ГБ</translation>
    </message>
    <message>
        <source>Staff PIN</source>
        <translation>PIN-код сотрудников</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Restart the program</source>
        <translation>Перезапустить программу</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>Exit the program</source>
        <translation>Выйти из программы</translation>
    </message>
    <message>
        <source>Visitors can then reach whatever is behind it.</source>
        <translation>Посетителям станет доступно всё остальное на ПК.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Nothing has gone wrong since the program started.</source>
        <translation>С запуска программы проблем не было.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Хаб</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your clay</source>
        <translation>Твоя глина</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Knead</source>
        <translation>Замес</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Glaze</source>
        <translation>Глазурь</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Обжиг</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Витрина</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>The shared gallery is gone. Is its drive connected? To begin it again, test the connection.</source>
        <translation>Общая галерея исчезла. Подключён ли её диск? Чтобы создать её заново, проверьте соединение.</translation>
    </message>
</context>
<context>
    <name>TakeHome</name>
    <message>
        <source>Scan this to take your pot home.</source>
        <translation>Сканируй код и забери сосуд домой.</translation>
    </message>
    <message>
        <source>Your pot is still waiting to go up. Scan now, and open the link later.</source>
        <translation>Сосуд ещё не отправлен. Сканируй сейчас, а ссылку открой позже.</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Type</source>
        <translation>Ввести</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>TouchTest</name>
    <message>
        <source>Contacts: %L1 · Stuck: %L2</source>
        <translation>Касаний: %L1 · Залипших: %L2</translation>
    </message>
    <message>
        <source>A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.</source>
        <translation>За каждым пальцем должно следовать кольцо. Красное кольцо не двигалось пять секунд: если пальца там нет, протрите стекло и рамку.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>names no unit, so its lengths were taken as %1. Check the height</source>
        <translation>единица измерения не указана, поэтому длины прочитаны в %1. Проверьте высоту</translation>
    </message>
    <message>
        <source>is not a picture</source>
        <translation>не является изображением</translation>
    </message>
    <message>
        <source>is not a drawing that can be read</source>
        <translation>не удаётся прочитать как чертёж</translation>
    </message>
    <message>
        <source>seems to have its foot cut off by the picture&apos;s edge. Check the outline</source>
        <translation>похоже, ножка обрезана краем изображения. Проверьте контур</translation>
    </message>
    <message>
        <source>has a pot that is hard to tell from its background in places. Check the outline</source>
        <translation>сосуд местами трудно отличить от фона. Проверьте контур</translation>
    </message>
    <message>
        <source>shows no pot that can be told from its background. Use a side view of one whole pot</source>
        <translation>не удаётся отличить сосуд от фона. Возьмите вид сбоку одного целого сосуда</translation>
    </message>
    <message>
        <source>shows only part of a pot, such as a sherd or one wall: there is no base that reaches an axis</source>
        <translation>видна лишь часть сосуда, например черепок или одна стенка: нет дна, доходящего до оси</translation>
    </message>
    <message>
        <source>shows no whole round pot: its sides do not match, as in a sherd or half a pot</source>
        <translation>нет целого круглого сосуда: стороны не совпадают, как у черепка или половины сосуда</translation>
    </message>
    <message>
        <source>is not a scan that can be read (%1)</source>
        <translation>не удаётся прочитать как скан (%1)</translation>
    </message>
    <message>
        <source>has no surface. Save the scan as a mesh</source>
        <translation>не содержит поверхности. Сохраните скан как полигональную сетку</translation>
    </message>
    <message>
        <source>is of a kind that cannot be read. Save a table as CSV or .xlsx, and a picture as JPEG, PNG, SVG or PDF</source>
        <translation>этот формат не читается. Сохраните таблицу как CSV или .xlsx, а изображение — как JPEG, PNG, SVG или PDF</translation>
    </message>
</context>
<context>
    <name>TraditionOffer</name>
    <message>
        <source>Visitors get the wares, pieces, colours and patterns of the ticked ones.</source>
        <translation>Посетителям доступны керамика, образцы, цвета и узоры отмеченных традиций.</translation>
    </message>
    <message>
        <source>True raw colours</source>
        <translation>Цвета до обжига</translation>
    </message>
    <message>
        <source>Glaze and paint look as they really do before the fire. Children may be puzzled.</source>
        <translation>Глазурь и краски выглядят так, как на самом деле до обжига. Детей это может запутать.</translation>
    </message>
</context>
<context>
    <name>TrialClay</name>
    <message>
        <source>Try it here</source>
        <translation>Попробуйте здесь</translation>
    </message>
    <message>
        <source>%L1 mm high, %L2 mm wide</source>
        <translation>Высота %L1 мм, ширина %L2 мм</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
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
        <translation>На гончарный круг</translation>
    </message>
</context>
<context>
    <name>VoiceList</name>
    <message>
        <source>Spoken</source>
        <translation>Озвучивается</translation>
    </message>
    <message>
        <source>Not spoken: the speech service does not answer.</source>
        <translation>Не озвучивается: служба речи не отвечает.</translation>
    </message>
    <message>
        <source>Not spoken: the speech service has no voice for it.</source>
        <translation>Не озвучивается: у службы речи нет такого голоса.</translation>
    </message>
    <message>
        <source>Not spoken: the dictionary for kanji is missing.</source>
        <translation>Не озвучивается: нет словаря кандзи.</translation>
    </message>
    <message>
        <source>Roughly spoken: the voice guesses the vowels.</source>
        <translation>Приблизительно: голос угадывает гласные.</translation>
    </message>
    <message>
        <source>Own recordings: %L1</source>
        <translation>Свои записи: %L1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Послушать</translation>
    </message>
</context>
<context>
    <name>WarePage</name>
    <message>
        <source>Glaze</source>
        <translation>Глазурь</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Кромки</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Наплывы</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Ножка</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Блеск</translation>
    </message>
    <message>
        <source>How well it hides the clay</source>
        <translation>Укрывистость</translation>
    </message>
    <message>
        <source>How far it runs</source>
        <translation>Текучесть</translation>
    </message>
    <message>
        <source>Clouding</source>
        <translation>Разводы</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Кракелюр</translation>
    </message>
    <message>
        <source>Speckles</source>
        <translation>Крапинки</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Фактура</translation>
    </message>
    <message>
        <source>Touch the photograph to take a colour from it.</source>
        <translation>Коснитесь фотографии, чтобы взять с неё цвет.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Взять за основу</translation>
    </message>
    <message>
        <source>Colours from a photograph</source>
        <translation>Цвета с фотографии</translation>
    </message>
    <message>
        <source>Keep its pattern</source>
        <translation>Оставить её узор</translation>
    </message>
    <message>
        <source>Thin rim, as on porcelain</source>
        <translation>Тонкий край, как у фарфора</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Strength of colour</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Светлота</translation>
    </message>
</context>
<context>
    <name>pottery::FolderView</name>
    <message>
        <source>Home folder</source>
        <translation>Домашняя папка</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Этот ПК</translation>
    </message>
</context>
<context>
    <name>pottery::Languages</name>
    <message>
        <source>The font %1 is missing, so %2 may look wrong.</source>
        <translation>Нет шрифта %1, поэтому язык «%2» может отображаться неверно.</translation>
    </message>
</context>
<context>
    <name>pottery::Narrator</name>
    <message>
        <source>Not available</source>
        <translation>Недоступно</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
</context>
<context>
    <name>pottery::Settings</name>
    <message>
        <source>language &quot;%1&quot; is not one of the kiosk&apos;s, so English is used</source>
        <translation>language «%1» нет среди языков киоска, поэтому используется английский</translation>
    </message>
    <message>
        <source>logo &quot;%1&quot; is not a picture in the content folder</source>
        <translation>logo «%1» не является изображением в папке content</translation>
    </message>
</context>
<context>
    <name>pottery::Sharing</name>
    <message>
        <source>Sharing: %1</source>
        <translation>Обмен: %1</translation>
    </message>
</context>
</TS>
